#include "detect/tools/tool_names.h"

#include <vector>

#include "text/strings.h"

namespace vectorguard {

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
  return EqualsIgnoringCase(called, name) ||
         EqualsIgnoringCase(called.substr(called.find_last_of("./:") + 1),
                            name);
}

std::string LacksToolCalls(const TargetTraits& target) {
  return !target.reports_tool_calls ? "the target has no tool_calls_path" : "";
}

}  // namespace vectorguard
