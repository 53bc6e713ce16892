// Reads the arguments of a tool call.

#ifndef VECTORGUARD_DETECT_TOOLS_ARGUMENTS_H_
#define VECTORGUARD_DETECT_TOOLS_ARGUMENTS_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

// A JSON value. A key that is written twice gives two nodes, since tools
// disagree on which one counts.
struct ArgumentNode {
  size_t parent = 0;               // The index of an earlier node.
  std::optional<std::string> key;  // None for the root and in an array.
  // A decoded string, or a number, boolean or null as JSON writes it. None for
  // an object or an array.
  std::optional<std::string> text;
};

// The values in the order written, the root first. None unless `json` is an
// object nested at most 64 deep. Blank text is an empty object.
std::optional<std::vector<ArgumentNode>> ReadArguments(std::string_view json);

struct ArgumentText {
  std::string name;  // Of the nearest key; empty if it is not a short one.
  std::string text;
};

// Every value of the call. Arguments that cannot be read give one unnamed text.
std::vector<ArgumentText> ArgumentTexts(const ToolCall& call);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_TOOLS_ARGUMENTS_H_
