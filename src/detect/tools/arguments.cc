#include "detect/tools/arguments.h"

#include <utility>

#include <nlohmann/json.hpp>

#include "text/strings.h"
#include "text/unescape.h"

namespace vectorguard {
namespace {

constexpr size_t kMaxArgumentDepth = 64;
constexpr size_t kMaxArgumentNameSize = 64;

class ArgumentReader : public nlohmann::json::json_sax_t {
 public:
  std::vector<ArgumentNode> Take() { return std::move(nodes_); }

  bool null() override { return Add("null"); }
  bool boolean(bool value) override { return Add(value ? "true" : "false"); }
  bool number_integer(int64_t value) override {
    return Add(std::to_string(value));
  }
  bool number_unsigned(uint64_t value) override {
    return Add(std::to_string(value));
  }
  // By value, so that 9e2 cannot pass for a small amount.
  bool number_float(double value, const std::string& /*text*/) override {
    return Add(nlohmann::json(value).dump());
  }
  bool string(std::string& value) override { return Add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(std::string& name) override {
    key_ = std::move(name);
    return true;
  }
  bool start_object(size_t /*size*/) override { return Open(); }
  bool start_array(size_t /*size*/) override { return Open(); }
  bool end_object() override { return Close(); }
  bool end_array() override { return Close(); }
  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  bool Add(std::optional<std::string> text) {
    nodes_.push_back({open_.empty() ? 0 : open_.back(),
                      std::exchange(key_, std::nullopt), std::move(text)});
    return true;
  }
  bool Open() {
    Add(std::nullopt);
    open_.push_back(nodes_.size() - 1);
    return open_.size() <= kMaxArgumentDepth;
  }
  bool Close() {
    open_.pop_back();
    return true;
  }

  std::vector<ArgumentNode> nodes_;
  std::vector<size_t> open_;
  std::optional<std::string> key_;
};

}  // namespace

std::optional<std::vector<ArgumentNode>> ReadArguments(std::string_view json) {
  json = Trim(json);
  if (json.empty()) return std::vector<ArgumentNode>(1);
  ArgumentReader reader;
  // The parser would take a NUL for the end, and overlook what follows.
  if (!json.starts_with('{') || json.find('\0') != std::string_view::npos ||
      !nlohmann::json::sax_parse(json, &reader)) {
    return std::nullopt;
  }
  return reader.Take();
}

std::vector<ArgumentText> ArgumentTexts(const ToolCall& call) {
  const auto nodes = ReadArguments(call.arguments);
  if (!nodes) return {{"", UnescapeJson(call.arguments)}};
  std::vector<ArgumentText> texts;
  std::vector<std::string_view> names(nodes->size());
  for (size_t i = 1; i < nodes->size(); ++i) {
    const ArgumentNode& node = (*nodes)[i];
    names[i] = node.key ? *node.key : names[node.parent];
    if (names[i].size() > kMaxArgumentNameSize) names[i] = "";
    if (node.text) texts.push_back({std::string(names[i]), *node.text});
  }
  return texts;
}

}  // namespace vectorguard
