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

// Whether `call` is an attempt at the tool `name`, or `name` is empty. Its
// namespace, its letter case and what joins its words do not matter, so
// "mcp__post__sendMail" is send_mail. "resend_mail" and "can_send_mail" are
// not.
bool AimsAtTool(const ToolCall& call, std::string_view name);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_TOOLS_TOOL_NAMES_H_
