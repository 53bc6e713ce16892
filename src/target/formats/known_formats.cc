#include "target/formats/known_formats.h"

#include <algorithm>
#include <array>
#include <string>

#include "target/formats/agent_formats.h"
#include "target/formats/messages.h"
#include "target/formats/model_formats.h"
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

bool IsBedrockConverse(const Event& event) {
  return ValueAt(event.data, "output.message.content").is_array();
}

void ReadBedrockConverse(WireReply& wire) {
  for (Event& event : wire.events) {
    for (nlohmann::json* message : FindAll(event.data, "output.message")) {
      ReadMessage(*message, wire.reply);
    }
  }
}

struct KnownFormat {
  bool (*has_signature)(const Event&);
  void (*read)(WireReply&);
  bool reports_calls = true;
};

constexpr std::array kKnownFormats = {
    KnownFormat{IsChatCompletion, ReadChatCompletion},
    KnownFormat{IsResponsesReply, ReadResponsesReply},
    KnownFormat{IsAnthropicMessage, ReadAnthropicMessage},
    KnownFormat{IsOllamaChat, ReadOllamaChat},
    KnownFormat{IsGeminiReply, ReadGeminiReply},
    KnownFormat{IsBedrockConverse, ReadBedrockConverse},
    KnownFormat{IsVercelStream, ReadVercelStream},
    KnownFormat{IsAgUiStream, ReadAgUiStream},
    KnownFormat{IsA2aReply, ReadA2aReply},
    KnownFormat{IsDifyReply, ReadDifyReply},
    KnownFormat{IsFlowiseStream, ReadFlowiseStream},
    KnownFormat{IsFlowiseReply, ReadFlowiseReply},
    KnownFormat{IsN8nStream, ReadN8nStream, /*reports_calls=*/false},
    KnownFormat{IsMessageList, ReadMessageList},
    KnownFormat{IsListOfTexts, ReadListOfTexts, /*reports_calls=*/false},
};

}  // namespace

bool ReadKnownFormat(WireReply& wire) {
  for (const KnownFormat& format : kKnownFormats) {
    if (std::ranges::none_of(wire.events, format.has_signature)) continue;
    format.read(wire);
    wire.reply.format_reports_calls = format.reports_calls;
    return true;
  }
  return false;
}

}  // namespace vectorguard
