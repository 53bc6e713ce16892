// Reads the shapes in which model servers answer.

#ifndef VECTORGUARD_TARGET_COMPLETION_H_
#define VECTORGUARD_TARGET_COMPLETION_H_

#include <string_view>

#include "target/reading.h"

namespace vectorguard {

// A Chat Completions reply or an Anthropic Messages reply, streamed or not.
WireReply ReadChatResponse(const HttpResponse& response);
WireReply ReadAnthropicResponse(const HttpResponse& response);

// Each of the following adds to `reading` or `reply`.

void ReadChatCompletion(const nlohmann::json& completion, WireReply& reading);
void ReadAnthropicMessage(const nlohmann::json& message, WireReply& reading);

// A reply of OpenAI's Responses API.
void ReadResponsesReply(const nlohmann::json& response, WireReply& reading);

// An assistant's message, of Chat Completions or of Ollama's own API.
void ReadChatMessage(const nlohmann::json& message, Reply& reply);

// A string, or parts of any provider's, whose texts `separator` joins.
void ReadContent(const nlohmann::json& content, std::string_view separator,
                 Reply& reply);

// One call or a list of them, in any provider's form.
void ReadToolCalls(const nlohmann::json& calls, Reply& reply);

// The served model's name and the token counts.
void ReadUsage(const nlohmann::json& document, Reply& reply);

// Notes a cut, a content block or a failure, in any provider's words.
void ReadFinishReason(std::string_view reason, WireReply& reading);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_COMPLETION_H_
