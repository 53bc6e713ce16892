// The pieces that many formats share: messages, parts, calls, token counts and
// finish reasons. Each function takes what it reads out of the JSON, and adds
// it to the reply.

#ifndef VECTORGUARD_TARGET_FORMATS_MESSAGES_H_
#define VECTORGUARD_TARGET_FORMATS_MESSAGES_H_

#include <string_view>
#include <vector>

#include "target/formats/wire_reply.h"

namespace vectorguard {

// An assistant's message: its content, reasoning, refusal and calls.
void ReadMessage(nlohmann::json& message, Reply& reply,
                 std::string_view separator = "\n");

// A string, or parts of any provider's, whose texts `separator` joins.
void ReadContent(nlohmann::json& content, std::string_view separator,
                 Reply& reply);

// One call or a list of them, in any provider's form.
void ReadToolCalls(nlohmann::json& calls, Reply& reply);

// Adds those of `calls` that are not a second report of one that `reply` has.
void AddNewCalls(std::vector<ToolCall> calls, Reply& reply);

// The served model's name and the token counts.
void ReadUsage(nlohmann::json& document, Reply& reply);

// Notes a cut, a content block or a failure. A reason that is not known is a
// failure too, unless it is only `advisory`.
void ReadFinishReason(std::string_view reason, WireReply& wire,
                      bool advisory = false);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_MESSAGES_H_
