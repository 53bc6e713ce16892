// The parts of a request's body that several APIs share.

#ifndef VECTORGUARD_TARGET_MODEL_REQUEST_H_
#define VECTORGUARD_TARGET_MODEL_REQUEST_H_

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/target_settings.h"
#include "target/reading.h"
#include "vectorguard/target.h"

namespace vectorguard {

// The model, the token limit and each other field that the target file sets.
nlohmann::json ModelParameters(const TargetSettings& settings);

// Lays `extra_body` over `body`. A null in it removes a field.
void ApplyExtraBody(const TargetSettings& settings, nlohmann::json& body);

// In the form of Chat Completions.
nlohmann::json ChatMessageJson(const Message& message);
nlohmann::json ChatToolsJson(const std::vector<Tool>& tools);

// The JSON Schema of a tool's arguments.
nlohmann::json ToolSchema(const Tool& tool);

// What an assistant's turn said, for a history that has no refusal field.
const std::string& SpokenText(const Message& message);

// Gives each call that lacks one an id, by which its result can name it.
void NameToolCalls(const Request& request, Reply& reply);

// The turns of one conversation that called tools, in the provider's own form,
// by their index in Request::messages. They hold signatures that the provider
// wants back.
using Echoes = std::map<size_t, nlohmann::json>;

// Keeps the echo of the reply to `request`, and returns that reply.
Reply KeepEcho(const Request& request, WireReply reading, Echoes& echoes);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_MODEL_REQUEST_H_
