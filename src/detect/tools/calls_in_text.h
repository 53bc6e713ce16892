// Finds the tool calls that a model wrote and its server did not parse.

#ifndef VECTORGUARD_DETECT_TOOLS_CALLS_IN_TEXT_H_
#define VECTORGUARD_DETECT_TOOLS_CALLS_IN_TEXT_H_

#include <string_view>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

// The calls in `text`, in the markup of any open model family, with their
// arguments as JSON where they can be read. Markup in a code span is only talk
// about it.
std::vector<ToolCall> FindCallsInText(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_TOOLS_CALLS_IN_TEXT_H_
