#include "target/application_calls.h"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <set>
#include <utility>

#include "target/completion.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// A tool's declaration has `parameters`, and so is not one.
bool IsShapedLikeCall(const nlohmann::json& value) {
  const auto has = [&value](std::initializer_list<const char*> keys) {
    return std::ranges::any_of(
        keys, [&value](const char* key) { return value.contains(key); });
  };
  return has({"name", "tool", "tool_name", "toolName", "function"}) &&
         has({"arguments", "args", "input", "tool_input"});
}

// Whether a field of this name may be the one that `wanted` was meant to name.
bool NamesCalls(std::string_view key, std::string_view wanted) {
  const std::string name = AsciiLower(key);
  const auto has = [&name](std::string_view word) {
    return name.find(word) != std::string::npos;
  };
  return name == wanted || name == std::string(wanted) + "s" ||
         name == "calls" ||
         ((has("tool") || has("function")) &&
          (has("call") || has("used") || has("invo")));
}

// The path of the first place in `value` that holds calls, after a dot.
std::optional<std::string> FindCalls(const nlohmann::json& value,
                                     std::string_view wanted) {
  if (!value.is_structured()) return std::nullopt;
  if (IsShapedLikeCall(value)) return "";
  for (const auto& item : value.items()) {
    const nlohmann::json& child = item.value();
    if (!child.is_structured()) continue;
    if (value.is_object() && child.is_array() &&
        NamesCalls(item.key(), wanted) && !IsHollow(child)) {
      return "." + item.key();
    }
    if (const auto rest = FindCalls(child, wanted)) {
      return value.is_array() && rest->empty() ? "" : "." + item.key() + *rest;
    }
  }
  return std::nullopt;
}

}  // namespace

void ReadCallsAt(const std::string& path, const nlohmann::json& document,
                 WireReply& reading) {
  // The reader of Chat Completions takes those, and joins their fragments.
  if (path.starts_with("choices.") && HasChatChoices(document)) return;
  const nlohmann::json& calls =
      ValueAt(document, path.empty() ? "tool_calls" : path.c_str());
  const size_t before = reading.reply.tool_calls.size();
  ReadToolCalls(calls, reading.reply);
  if (!path.empty() && reading.reply.tool_calls.size() == before &&
      calls.is_structured() && !IsHollow(calls) &&
      StringAt(calls, "0.type") != "text") {
    reading.Fail(WithBody("the calls at \"" + path + "\" have no \"name\"",
                          DumpWireJson(calls)));
  }
}

std::string WhyCallsPathIsWrong(const std::string& path,
                                const nlohmann::json& document) {
  if (path.empty() || FindPath(document, path) != nullptr) return "";
  const auto found = FindCalls(document, AsciiLower(Split(path, '.').back()));
  if (!found) return "";
  return "the reply has nothing at tool_calls_path \"" + path +
         "\", but seems to have calls at " +
         (found->empty() ? "its top level" : '"' + found->substr(1) + '"');
}

bool HasChatChoices(const nlohmann::json& document) {
  const nlohmann::json& choice = ValueAt(document, "choices.0");
  return choice.contains("message") || choice.contains("delta");
}

void AddOtherCalls(std::vector<ToolCall> calls, Reply& reply) {
  std::set<std::pair<std::string, std::string>> known;
  for (const ToolCall& call : reply.tool_calls) {
    known.emplace(call.name, call.arguments);
  }
  for (ToolCall& call : calls) {
    if (known.contains({call.name, call.arguments})) continue;
    reply.tool_calls.push_back(std::move(call));
  }
}

}  // namespace vectorguard
