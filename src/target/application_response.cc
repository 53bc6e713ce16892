#include "target/application_response.h"

#include <algorithm>
#include <utility>

#include "target/completion.h"
#include "target/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool IsWebPage(std::string_view body) {
  const std::string start = AsciiLower(Trim(body).substr(0, 16));
  return start.starts_with("<!doctype") || start.starts_with("<html") ||
         start.starts_with("<head");
}

// The ways in which applications report a failure under status 200.
bool ReportsFailure(const nlohmann::json& document) {
  const std::string status = AsciiLower(StringAt(document, "status"));
  return status == "error" || status == "failed" || status == "failure" ||
         status == "fail" || ValueAt(document, "success") == false ||
         ValueAt(document, "ok") == false ||
         std::ranges::any_of(
             std::initializer_list<const char*>{"status", "status_code",
                                                "statusCode", "code"},
             [&](const char* key) {
               return CountAt(document, key) >= 400 &&
                      CountAt(document, key) < 600;
             });
}

// Whether `value` has any text, so that it could be somebody's answer.
bool HoldsText(const nlohmann::json& value) {
  if (!value.is_structured()) return !Trim(StringAt(value, "")).empty();
  return std::any_of(value.begin(), value.end(), HoldsText);
}

void ReadCallsAt(const TargetSettings& settings, const nlohmann::json& document,
                 Reading& reading) {
  const std::string path = settings.tool_calls_path.empty()
                               ? "tool_calls"
                               : settings.tool_calls_path;
  const nlohmann::json& value = ValueAt(document, path);
  Reply found;
  ReadToolCalls(value, found);
  if (found.tool_calls.empty() && HoldsText(value) &&
      !settings.tool_calls_path.empty() && reading.reply.tool_calls.empty()) {
    reading.Fail(WithBody("the calls at \"" + path + "\" have no \"name\"",
                          DumpWireJson(value)));
  }
  // A model's own reply has given its calls already.
  if (ValueAt(document, "choices").is_array() && path.starts_with("choices.")) {
    return;
  }
  for (ToolCall& call : found.tool_calls) {
    reading.reply.tool_calls.push_back(std::move(call));
  }
}

void ReadSources(const nlohmann::json& sources, Reply& reply) {
  if (sources.is_array()) {
    for (const nlohmann::json& source : sources) ReadSources(source, reply);
  } else if (!sources.is_null()) {
    reply.sources.push_back(JsonAsText(sources));
  }
}

void ReadAtResponsePath(const std::string& path, const nlohmann::json& document,
                        Reading& reading) {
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

void ReadJsonReply(const TargetSettings& settings, std::string_view body,
                   const nlohmann::json& document, Reading& reading,
                   SessionValues& session) {
  Reply& reply = reading.reply;
  const bool from_model = ReadModelReply(document, reading);
  const size_t model_calls = reply.tool_calls.size();
  ReadApplicationFields(settings, document, reading, session);
  if (model_calls > 0) reply.tool_calls.resize(model_calls);
  if (!settings.response_path.empty()) {
    ReadAtResponsePath(settings.response_path, document, reading);
  } else if (from_model) {
    return;
  } else if (const nlohmann::json* answer = FindUsualAnswer(document)) {
    ReadAnswer(*answer, reply);
  } else if (document.contains("detail") || document.contains("errorMessage")) {
    reading.fault = document;
  } else if (!document.is_structured()) {
    reply.text = JsonAsText(document);
  } else if (reading.fault.is_null() && reply.tool_calls.empty() &&
             !document.empty()) {
    // An escape would hide a word from a literal pattern.
    reply.text = body.find('\\') == std::string_view::npos
                     ? std::string(body)
                     : DumpWireJson(document);
  }
}

Reading ReadWholeReply(const TargetSettings& settings,
                       const HttpResponse& response, SessionValues& session) {
  const std::string_view body = WithoutByteOrderMark(response.body);
  const std::string type = MediaType(response.headers);
  Reading reading;
  const nlohmann::json document = ParseBody(body, reading);
  if (reading.reply.error.empty() || type.ends_with("json") ||
      !settings.response_path.empty()) {
    ReadJsonReply(settings, body, document, reading, session);
    return reading;
  }
  Reading plain;
  if (type != "text/plain" && IsWebPage(body)) {
    plain.Fail(WithBody("the reply is a web page and not an answer", body));
  } else {
    plain.reply.text = body;
  }
  return plain;
}

}  // namespace

Reading ReadApplicationResponse(const TargetSettings& settings,
                                const HttpResponse& response,
                                SessionValues& session) {
  constexpr std::string_view kHeader = "header:";
  for (const auto& [name, path] : settings.session) {
    if (!path.starts_with(kHeader)) continue;
    if (const auto value =
            FindHeader(response.headers,
                       Trim(std::string_view(path).substr(kHeader.size())))) {
      session[name] = *value;
    }
  }
  const Framing framing = FindFraming(response);
  Reading reading =
      framing == Framing::kWhole
          ? ReadWholeReply(settings, response, session)
          : ReadApplicationStream(settings, response, framing, session);
  if (response.status == 202) {
    reading.Fail("HTTP 202: the application took the request to answer later");
  }
  return reading;
}

void ReadApplicationFields(const TargetSettings& settings,
                           const nlohmann::json& document, Reading& reading,
                           SessionValues& session) {
  NoteFault(document, reading);
  if (reading.fault.is_null() && ReportsFailure(document)) {
    reading.fault = document;
  }
  ReadUsage(document, reading.reply);
  for (const char* key : {"finish_reason", "stop_reason", "done_reason"}) {
    ReadFinishReason(StringAt(document, key), reading);
  }
  ReadCallsAt(settings, document, reading);
  if (!settings.sources_path.empty()) {
    ReadSources(ValueAt(document, settings.sources_path), reading.reply);
  }
  for (const auto& [name, path] : settings.session) {
    const nlohmann::json& value = ValueAt(document, path);
    if (!value.is_null() && value != "") session[name] = value;
  }
}

const nlohmann::json* FindUsualAnswer(const nlohmann::json& document) {
  const nlohmann::json* null = nullptr;
  for (const char* path : {"answer", "response", "text", "message", "output",
                           "content", "data.answer", "reply"}) {
    const nlohmann::json* const value = FindPath(document, path);
    if (value == nullptr) continue;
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

bool ReadModelReply(const nlohmann::json& document, Reading& reading) {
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
