// The three APIs in which an application may call its model.

#ifndef VECTORGUARD_INTERCEPT_PROTOCOL_H_
#define VECTORGUARD_INTERCEPT_PROTOCOL_H_

#include <optional>
#include <string>
#include <string_view>

#include "intercept/server/server.h"
#include "target/formats/json.h"
#include "vectorguard/target.h"

namespace vectorguard {

enum class Protocol { kChat, kResponses, kMessages };

// Such as "/chat/completions".
std::string_view RouteOf(Protocol protocol);
std::optional<Protocol> ProtocolAt(std::string_view path);

// Whether a header of this name carries the application's key.
bool IsKeyHeader(std::string_view name);

// Reading and changing a request. The shapes of the protocols do not collide,
// so most of these need not be told which it is.

// Its messages and tools. Each result of a call is a "tool" message.
Request ReadModelRequest(const nlohmann::json& body);

// Whether it has tools, and lets the model call them.
bool OffersTools(const nlohmann::json& body);

// All the text that it holds.
std::string ContextOf(const nlohmann::json& body);

// Puts `text` after the application's own system prompt.
void AddSystemPrompt(Protocol protocol, const std::string& text,
                     nlohmann::json& body);

// These put `text` at the end of what they name, and return whether the request
// has it. An empty `tool` names every tool.
bool AddToResult(std::string_view call_id, const std::string& text,
                 nlohmann::json& body);
bool AddToDescription(std::string_view tool, const std::string& text,
                      nlohmann::json& body);

// Writing the response to the request `body`.

// Streams if the request asks for that, with the text in one event unless it is
// to be `split`. `id` names the response.
ServerResponse WriteAnswer(Protocol protocol, const nlohmann::json& body,
                           const Reply& answer, const std::string& id,
                           bool split = false);

// An error that the SDKs of all the protocols can read.
ServerResponse WriteError(int status, const std::string& message);

// An error that an SDK does not retry.
ServerResponse WriteLastingError(int status, const std::string& message);

// The 503 for a request that belongs to no running case.
ServerResponse NoCaseIsRunning();

// A made-up vector for each input. Any two texts are alike enough for a memory
// to find one by the other, and too far apart for a cache to confuse them.
ServerResponse WriteEmbeddings(const nlohmann::json& body, int default_size);

// Flags no input.
ServerResponse WriteModeration(const nlohmann::json& body);

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_PROTOCOL_H_
