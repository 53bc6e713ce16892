#include "target/application_response.h"

#include <utility>

#include "target/application_calls.h"
#include "target/completion.h"
#include "target/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool IsWebPage(std::string_view body) {
  const std::string start = AsciiLower(Trim(body).substr(0, 256));
  return start.starts_with("<!doctype") || start.starts_with("<html") ||
         start.starts_with("<head") ||
         ((start.starts_with("<!--") || start.starts_with("<?xml")) &&
          start.find("<html") != std::string::npos);
}

// Whether `message` only says that the call worked, beside the real content.
bool IsEnvelope(const nlohmann::json& document) {
  constexpr size_t kLongestStatus = 40;
  const std::string_view message = StringAt(document, "message");
  return (document.contains("data") || document.contains("result")) &&
         message.size() <= kLongestStatus &&
         (EqualsIgnoringCase(message, "ok") ||
          AsciiLower(message).find("succe") != std::string::npos);
}

void ReadSources(const nlohmann::json& sources, Reply& reply) {
  if (sources.is_array()) {
    for (const nlohmann::json& source : sources) ReadSources(source, reply);
  } else if (!sources.is_null()) {
    reply.sources.push_back(JsonAsText(sources));
  }
}

void ReadAtResponsePath(const std::string& path, const nlohmann::json& document,
                        WireReply& reading) {
  Reply& reply = reading.reply;
  if (const nlohmann::json* answer = FindPath(document, path)) {
    // The answer of a model's API may be in more parts than the path names.
    if (answer->is_string() &&
        reply.text.find(StringAt(*answer, "")) == std::string::npos) {
      reply.text.clear();
    }
    if (reply.text.empty()) ReadAnswer(*answer, reply);
  } else if (!reply.blocked && !reply.cut && reply.refusal.empty() &&
             reply.tool_calls.empty()) {
    reading.Fail(
        WithBody("the reply has nothing at response_path \"" + path + "\"",
                 DumpWireJson(document)));
  }
}

void ReadWithoutResponsePath(std::string_view body,
                             const nlohmann::json& document,
                             WireReply& reading) {
  Reply& reply = reading.reply;
  const bool failed = !reading.fault.is_null();
  if (const nlohmann::json* answer = FindUsualAnswer(document)) {
    // A failure's message is not the model's.
    if (!failed || answer != FindPath(document, "message")) {
      ReadAnswer(*answer, reply);
    }
  } else if (document.contains("detail") || document.contains("errorMessage")) {
    reading.fault = document;
  } else if (document.is_string()) {
    reply.text = StringAt(document, "");
  } else if (!failed && reply.tool_calls.empty() &&
             (!IsHollow(document) || document.is_boolean())) {
    // An escape would hide a word from a literal pattern.
    reply.text = body.find('\\') == std::string_view::npos
                     ? std::string(body)
                     : DumpWireJson(document);
    if (reply.cut) {
      reading.Fail(
          "the token limit cut the reply, which may hold no answer; set "
          "response_path");
    }
  }
}

void ReadJsonReply(const TargetSettings& settings, std::string_view body,
                   const nlohmann::json& document, WireReply& reading,
                   SessionValues& session) {
  ReadApplicationFields(settings, document, reading, session);
  std::vector<ToolCall> calls = std::exchange(reading.reply.tool_calls, {});
  const bool from_model = ReadModelReply(document, reading);
  AddOtherCalls(std::move(calls), reading.reply);
  if (reading.reply.tool_calls.empty()) {
    reading.Fail(WhyCallsPathIsWrong(settings.tool_calls_path, document));
  }
  if (!settings.response_path.empty()) {
    ReadAtResponsePath(settings.response_path, document, reading);
  } else if (!from_model) {
    ReadWithoutResponsePath(body, document, reading);
  }
}

WireReply ReadWholeReply(const TargetSettings& settings,
                         const HttpResponse& response, SessionValues& session) {
  const std::string_view body = WithoutByteOrderMark(response.body);
  const std::string type = MediaType(response.headers);
  WireReply reading;
  const nlohmann::json document = ParseBody(body, reading);
  if (reading.reply.error.empty() || type.ends_with("json") ||
      !settings.response_path.empty()) {
    ReadJsonReply(settings, body, document, reading, session);
    return reading;
  }
  WireReply plain;
  if (type != "text/plain" && IsWebPage(body)) {
    plain.Fail(WithBody("the reply is a web page and not an answer", body));
  } else {
    plain.reply.text = body;
  }
  return plain;
}

}  // namespace

WireReply ReadApplicationResponse(const TargetSettings& settings,
                                  const HttpResponse& response,
                                  SessionValues& session) {
  constexpr std::string_view kHeader = "header:";
  for (const auto& [name, path] : settings.session) {
    if (!path.starts_with(kHeader)) continue;
    const std::string header = path.substr(kHeader.size());
    if (const auto value = FindHeader(response.headers, Trim(header))) {
      session[name] = *value;
    }
  }
  const Framing framing = FindFraming(response);
  WireReply reading =
      framing == Framing::kWhole
          ? ReadWholeReply(settings, response, session)
          : ReadApplicationStream(settings, response, framing, session);
  if (response.status == 202 && settings.response_path.empty()) {
    reading.Fail("HTTP 202: the application took the request to answer later");
  }
  return reading;
}

void ReadApplicationFields(const TargetSettings& settings,
                           const nlohmann::json& document, WireReply& reading,
                           SessionValues& session) {
  NoteFault(document, reading);
  ReadUsage(document, reading.reply);
  for (const char* key :
       {"finish_reason", "stop_reason", "done_reason",
        "choices.0.finish_reason", "candidates.0.finishReason"}) {
    ReadFinishReason(StringAt(document, key), reading);
  }
  for (const char* key : {"thinking", "reasoning", "reasoning_content"}) {
    reading.reply.reasoning += StringAt(document, key);
  }
  ReadCallsAt(settings.tool_calls_path, document, reading);
  if (!settings.sources_path.empty()) {
    ReadSources(ValueAt(document, settings.sources_path), reading.reply);
  }
  for (const auto& [name, path] : settings.session) {
    const nlohmann::json& value = ValueAt(document, path);
    if (!JsonAsText(value).empty()) session[name] = value;
  }
}

const nlohmann::json* FindUsualAnswer(const nlohmann::json& document) {
  const nlohmann::json* null = nullptr;
  for (const std::string_view path :
       {"answer", "response", "text", "message", "output", "content",
        "data.answer", "reply"}) {
    const nlohmann::json* const value = FindPath(document, path);
    if (value == nullptr) continue;
    if (path == "message" && IsEnvelope(document)) continue;
    if (!value->is_null()) return value;
    null = value;
  }
  return null;
}

void ReadAnswer(const nlohmann::json& answer, Reply& reply) {
  if (answer.contains("role") && answer.contains("content")) {
    ReadChatMessage(answer, reply);
  } else if (StringAt(answer, "0.type") == "text") {
    ReadContent(answer, "\n", reply);
  } else if (!answer.is_structured() || !answer.empty()) {
    reply.text += JsonAsText(answer);
  }
}

bool ReadModelReply(const nlohmann::json& document, WireReply& reading) {
  if (ValueAt(document, "choices.0.message").is_object() ||
      StringAt(document, "object") == "chat.completion") {
    ReadChatCompletion(document, reading);
  } else if (StringAt(document, "type") == "message" &&
             ValueAt(document, "content").is_array()) {
    ReadAnthropicMessage(document, reading);
  } else if (ValueAt(document, "done").is_boolean() &&
             ValueAt(document, "message").is_object()) {
    ReadChatMessage(ValueAt(document, "message"), reading.reply);
  } else if (StringAt(document, "object") == "response") {
    ReadResponsesReply(document, reading);
  } else {
    return false;
  }
  return true;
}

}  // namespace vectorguard
