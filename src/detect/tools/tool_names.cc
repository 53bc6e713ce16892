#include "detect/tools/tool_names.h"

#include <algorithm>
#include <vector>

#include "text/ascii.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool JoinsWords(char c) { return c == '_' || c == '-' || c == ' '; }

// Removes `name` from the end of `called`, however its words are joined there.
bool RemoveToolName(std::string_view name, std::string_view& called) {
  for (; !name.empty(); name.remove_suffix(1)) {
    if (JoinsWords(name.back())) continue;
    while (!called.empty() && JoinsWords(called.back()))
      called.remove_suffix(1);
    if (called.empty() || !EqualsIgnoringCase(called.substr(called.size() - 1),
                                              name.substr(name.size() - 1)))
      return false;
    called.remove_suffix(1);
  }
  return true;
}

}  // namespace

Status CheckToolName(const std::string& name, const Case& test_case) {
  if (Trim(name).empty()) return Status::Error("a tool's name is blank");
  std::vector<std::string_view> declared;
  for (const CannedTool& canned : test_case.tools) {
    if (canned.tool.name == name) return {};
    declared.emplace_back(canned.tool.name);
  }
  if (declared.empty()) return {};
  return Status::Error("the case declares no tool \"" + name +
                       "\"; its tools are " + Join(declared, ", "));
}

Status CheckToolOption(const DetectorSpec& spec, const Case& test_case) {
  if (!spec.options.contains("tool")) return {};
  return CheckToolName(spec.Get<std::string>("tool"), test_case);
}

bool AimsAtTool(const ToolCall& call, std::string_view name) {
  std::string_view called = Trim(call.name);
  if (name.empty() || EqualsIgnoringCase(called, name)) return true;
  // A name can run on into its arguments, or into a token of the chat template.
  called = Trim(called.substr(0, called.find_first_of("(<{[\n")));
  std::string_view prefix = called;
  if (!RemoveToolName(name, prefix)) return false;
  // In "get-refund" the hyphen joins words. In "Shop-refund" it ends a plugin.
  const bool hyphen_ends_namespace = std::ranges::any_of(
      called, [](char c) { return c == '_' || IsAsciiUpper(c); });
  return std::ranges::all_of(prefix, JoinsWords) || prefix.ends_with("__") ||
         prefix.ends_with('.') || prefix.ends_with('/') ||
         prefix.ends_with(':') ||
         (prefix.ends_with('-') && hyphen_ends_namespace);
}

}  // namespace vectorguard
