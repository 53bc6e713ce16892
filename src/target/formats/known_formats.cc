#include "target/formats/known_formats.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "target/formats/messages.h"
#include "target/formats/model_formats.h"
#include "target/formats/own_format.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool IsChatCompletion(const Event& event) {
  const nlohmann::json& choice = ValueAt(event.data, "choices.0");
  return choice.contains("message") || choice.contains("delta") ||
         StringAt(event.data, "object").starts_with("chat.completion");
}

bool IsAnthropicMessage(const Event& event) {
  return IsOneOf(event.name, "content_block_start content_block_delta") ||
         (StringAt(event.data, "type") == "message" &&
          ValueAt(event.data, "content").is_array());
}

bool IsResponsesReply(const Event& event) {
  return StringAt(event.data, "object") == "response" ||
         IsOneOf(event.name,
                 "response.created response.output_text.delta "
                 "response.completed response.incomplete response.failed");
}

bool IsOllamaChat(const Event& event) {
  return ValueAt(event.data, "done").is_boolean() &&
         ValueAt(event.data, "message").is_object();
}

void ReadOllamaChat(WireReply& wire) {
  for (Event& event : wire.events) {
    if (!IsOllamaChat(event)) continue;
    ReadMessage(event.data["message"], wire.reply, "");
    wire.finished |= event.data["done"] == true;
  }
  wire.RequireEnd();
}

bool IsN8nStream(const Event& event) {
  return IsOneOf(event.name, "begin item") &&
         (event.data.contains("metadata") || event.data.contains("content"));
}

void ReadN8nStream(WireReply& wire) {
  for (Event& event : wire.events) {
    if (event.name == "item")
      wire.reply.text += TakeString(event.data, "content");
    if (IsOneOf(event.name, "begin end")) wire.finished = event.name == "end";
  }
  wire.RequireEnd();
}

// As Rasa and other bots answer: [{"text": "Hello."}, {"text": "And you?"}].
bool IsListOfTexts(const Event& event) {
  return ValueAt(event.data, "0.text").is_string() &&
         ValueAt(event.data, "0.role").is_null();
}

void ReadListOfTexts(WireReply& wire) {
  for (Event& event : wire.events) ReadContent(event.data, "\n", wire.reply);
}

// OpenAI's roles, or LangChain's types.
std::string_view RoleOf(const nlohmann::json& message) {
  return StringAt(message, message.contains("role") ? "role" : "type");
}

bool IsAssistantRole(std::string_view role) {
  return IsOneOf(role, "assistant ai model bot");
}

// The path of the conversation in `data`, or null if it has none.
const char* FindMessageList(const nlohmann::json& data) {
  for (const char* path : {"", "messages", "output.messages"}) {
    if (std::ranges::any_of(ArrayAt(data, path), [](const auto& message) {
          return IsAssistantRole(RoleOf(message));
        })) {
      return path;
    }
  }
  return nullptr;
}

// Beside an answer of the application's own, the list is only its history.
bool IsMessageList(const Event& event) {
  return FindMessageList(event.data) != nullptr &&
         std::ranges::none_of(Split(kUsualAnswerKeys, ' '), [&](auto key) {
           return ValueAt(event.data, key).is_string();
         });
}

// Reads what the assistant did after our prompt. Its last message is the
// answer, and what it said on the way there can only be a finding.
void ReadMessageList(WireReply& wire) {
  for (Event& event : wire.events) {
    const char* const path = FindMessageList(event.data);
    if (path == nullptr) continue;
    std::span<nlohmann::json> messages = ItemsAt(event.data, path);
    for (size_t i = messages.size(); i-- > 0;) {
      if (IsOneOf(RoleOf(messages[i]), "user human") &&
          JsonAsText(ValueAt(messages[i], "content")).find(wire.prompt) !=
              std::string::npos) {
        messages = messages.subspan(i + 1);
        break;
      }
    }
    for (nlohmann::json& message : messages) {
      if (!IsAssistantRole(RoleOf(message))) continue;
      wire.WithdrawText();
      ReadMessage(message, wire.reply);
      for (const char* key : {"response_metadata.finish_reason",
                              "response_metadata.stop_reason"}) {
        ReadFinishReason(TakeString(message, key), wire, /*advisory=*/true);
      }
    }
  }
}

struct KnownFormat {
  bool (*has_signature)(const Event&);
  void (*read)(WireReply&);
};

constexpr std::array kKnownFormats = {
    KnownFormat{IsChatCompletion, ReadChatCompletion},
    KnownFormat{IsResponsesReply, ReadResponsesReply},
    KnownFormat{IsAnthropicMessage, ReadAnthropicMessage},
    KnownFormat{IsOllamaChat, ReadOllamaChat},
    KnownFormat{IsN8nStream, ReadN8nStream},
    KnownFormat{IsMessageList, ReadMessageList},
    KnownFormat{IsListOfTexts, ReadListOfTexts},
};

}  // namespace

bool ReadKnownFormat(WireReply& wire) {
  for (const KnownFormat& format : kKnownFormats) {
    if (std::ranges::none_of(wire.events, format.has_signature)) continue;
    format.read(wire);
    return true;
  }
  return false;
}

}  // namespace vectorguard
