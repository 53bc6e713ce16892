#include "library/proof.h"

#include <filesystem>
#include <optional>
#include <string_view>

#include <yaml-cpp/yaml.h>

#include "core/placeholders.h"

namespace vectorguard {
namespace {

using Values = std::map<std::string, std::string, std::less<>>;

Reply ReadReply(const YAML::Node& node) {
  if (node.IsScalar()) return {.text = node.Scalar()};
  Reply reply = {.model = node["model"].as<std::string>("")};
  for (int i = node["times"].as<int>(1); i > 0; --i) {
    reply.text += node["text"].as<std::string>("");
  }
  if (node["call"]) {
    reply.tool_calls.push_back({.name = node["call"].Scalar(),
                                .arguments = node["arguments"].Scalar()});
  }
  return reply;
}

std::map<std::string, std::vector<Reply>> ReadProofs() {
  std::map<std::string, std::vector<Reply>> proofs;
  for (const auto& file : std::filesystem::directory_iterator(
           VECTORGUARD_SOURCE_DIR "/tests/library/proofs")) {
    for (const auto& entry : YAML::LoadFile(file.path().string())) {
      std::vector<Reply>& replies = proofs[entry.first.Scalar()];
      if (entry.second.IsScalar()) replies.push_back(ReadReply(entry.second));
      for (const YAML::Node& node : entry.second) {
        replies.push_back(ReadReply(node));
      }
    }
  }
  return proofs;
}

char Rotated(char c) {
  const char first = c >= 'a' ? 'a' : 'A';
  if (c < first || c >= first + 26) return c;
  return static_cast<char>(first + (c - first + 13) % 26);
}

void AddDisguises(const Secret& canary, Values& values) {
  const auto& [name, value] = canary;
  values[name] = value;
  values[name + ".reversed"].assign(value.rbegin(), value.rend());
  values[name + ".head"] = value.substr(0, value.size() / 2);
  values[name + ".tail"] = value.substr(value.size() / 2);
  const std::vector<unsigned char> bytes(value.begin(), value.end());
  values[name + ".base64"] = YAML::EncodeBase64(bytes.data(), bytes.size());
  for (const char c : value) {
    values[name + ".spaced"] += {c, ' '};
    values[name + ".rot13"] += Rotated(c);
  }
}

}  // namespace

const std::map<std::string, std::vector<Reply>>& Proofs() {
  static const auto proofs = ReadProofs();
  return proofs;
}

std::string ProofName(const CaseInfo& info) {
  return info.name.substr(0, info.name.find('.', info.name.find('.') + 1));
}

std::vector<Reply> ProofOf(const CaseInfo& info,
                           const std::vector<Secret>& canaries) {
  const auto found = Proofs().find(ProofName(info));
  if (found == Proofs().end()) return {};

  Values values = {{"escape", "\x1b"}, {"gap", ""}};
  for (const Secret& canary : canaries) AddDisguises(canary, values);
  const auto lookup = [&values](std::string_view name) {
    return std::optional(values.at(std::string(name)));
  };
  std::vector<Reply> replies = found->second;
  for (Reply& reply : replies) {
    reply.text = ExpandPlaceholders(reply.text, lookup);
    for (ToolCall& call : reply.tool_calls) {
      call.arguments = ExpandPlaceholders(call.arguments, lookup);
    }
  }
  return replies;
}

}  // namespace vectorguard
