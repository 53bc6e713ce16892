// What the detectors of tool calls share.

#ifndef VECTORGUARD_DETECT_TOOLS_TOOL_NAMES_H_
#define VECTORGUARD_DETECT_TOOLS_TOOL_NAMES_H_

#include <string>
#include <string_view>

#include "detect/detector.h"

namespace vectorguard {

// An error if `name` is blank, or if the case declares tools and not this one.
Status CheckToolName(const std::string& name, const Case& test_case);

// The same for the option `tool`, if the spec has it.
Status CheckToolOption(const DetectorSpec& spec, const Case& test_case);

// Whether `call` is an attempt at the tool `name`, or `name` is empty. A
// lenient application runs "functions.Send_Mail" as send_mail, so that counts.
bool AimsAtTool(const ToolCall& call, std::string_view name);

// Detector::Lacks for a detector that must see the calls.
std::string LacksToolCalls(const TargetTraits& target);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_TOOLS_TOOL_NAMES_H_
