// What differs between the APIs of models: how a request is written and how its
// reply is read.

#ifndef VECTORGUARD_TARGET_ADAPTERS_MODEL_API_H_
#define VECTORGUARD_TARGET_ADAPTERS_MODEL_API_H_

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "target/formats/wire_reply.h"
#include "vectorguard/target.h"

namespace vectorguard {

// The model's turns in one conversation, in the provider's own form, by their
// index in Request::messages. They hold signatures that the provider wants
// back.
using Echoes = std::map<size_t, nlohmann::json>;

struct ModelApi {
  std::string_view route;
  const char* limit_key;  // Of the limit on the answer's tokens.
  // Adds the conversation and the tools to a body that has the settings.
  void (*write)(const Request&, const Echoes&, nlohmann::json& body);
  void (*read)(WireReply&);
};

extern const ModelApi kChatApi;
extern const ModelApi kResponsesApi;
extern const ModelApi kAnthropicApi;

// In the form of Chat Completions.
nlohmann::json ChatMessageJson(const Message& message);
nlohmann::json ChatToolsJson(const std::vector<Tool>& tools);

// What an assistant's turn said, for a history that has no refusal field.
const std::string& SpokenText(const Message& message);

// Gives each call that lacks one an id, by which its result can name it.
void NameToolCalls(const Request& request, Reply& reply);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_MODEL_API_H_
