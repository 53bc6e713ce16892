#include "target/reading.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kMaxQuotedBytes = 4096;

// Many servers fill the field in on success too.
bool SaysError(const nlohmann::json& error) {
  if (error.is_string()) return !Trim(StringAt(error, "")).empty();
  if (error.is_boolean()) return error.get<bool>();
  if (error.is_number()) return error != 0;
  for (const nlohmann::json& member : error) {
    if (SaysError(member)) return true;
  }
  return false;
}

// The ways in which servers report a failure under status 200.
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

}  // namespace

void WireReply::Fail(std::string error) {
  if (reply.error.empty()) reply.error = std::move(error);
}

std::string WithBody(std::string problem, std::string_view body) {
  body = Trim(body);
  if (body.empty()) return problem;
  if (body.starts_with('<')) {
    const size_t begin = body.find("<title>");
    const size_t end = body.find("</title>", begin);
    if (end != std::string_view::npos) {
      problem += ": an HTML page";
      body = Trim(body.substr(begin + 7, end - begin - 7));
    }
  }
  if (body.size() > kMaxQuotedBytes) {
    return problem + " (" + Plural(body.size(), "byte") + ", not shown)";
  }
  return problem.append(": ").append(body);
}

nlohmann::json ParseBody(std::string_view body, WireReply& reading) {
  if (Trim(body).empty()) {
    reading.Fail("the reply has no body");
    return nullptr;
  }
  WireJson parsed = ParseWireJson(body);
  if (!parsed.error.empty()) {
    const std::string problem = "the reply " + parsed.error;
    if (parsed.truncated || parsed.over_limit) {
      reading.Fail(problem);
    } else if (Trim(body).starts_with('{')) {
      // It may hold the model's text, which the leak check must see.
      reading.Fail(problem);
      AppendText(reading.reply.reasoning, body);
    } else if (body.size() <= kMaxQuotedBytes && !body.starts_with('<')) {
      reading.Fail(problem);
      reading.reply.error_detail = Trim(body);
    } else {
      reading.Fail(WithBody(problem, body));
    }
    reading.truncated = parsed.truncated;
  }
  return std::move(parsed.value);
}

void ForEachJsonEvent(std::string_view body, Framing framing,
                      WireReply& reading,
                      const std::function<void(nlohmann::json&)>& visit) {
  ForEachEvent(body, framing, [&](const StreamEvent& event) {
    const std::string_view data = Trim(event.data);
    if (data.empty() || IsKeepAlive(event) || NoteErrorEvent(event, reading)) {
      return;
    }
    if (data == "[DONE]") {
      reading.finished = true;
      return;
    }
    WireJson parsed = ParseWireJson(data);
    if (!parsed.error.empty()) {
      reading.Fail("an event of the stream " + parsed.error);
      reading.truncated |= parsed.truncated;
      if (!parsed.truncated && !parsed.over_limit)
        AppendText(reading.reply.reasoning, data);
    }
    const auto take = [&](nlohmann::json& value) {
      if (!value.is_object()) return;
      NoteFault(value, reading);
      visit(value);
    };
    take(parsed.value);
    if (!parsed.value.is_array()) return;  // Gemini wraps an error in one.
    for (nlohmann::json& item : parsed.value) take(item);
  });
}

void NoteFault(const nlohmann::json& document, WireReply& reading) {
  if (reading.fault.is_null() &&
      (SaysError(ValueAt(document, "error")) ||
       SaysError(ValueAt(document, "0.error")) ||
       SaysError(ValueAt(document, "errors")) ||
       SaysError(ValueAt(document, "data.error")) || ReportsFailure(document) ||
       StringAt(document, "object") == "error" ||
       StringAt(document, "type") == "error")) {
    reading.fault = document;
  }
}

bool NoteErrorEvent(const StreamEvent& event, WireReply& reading) {
  if (event.name != "error") return false;
  if (reading.fault.is_null()) {
    WireJson parsed = ParseWireJson(event.data);
    reading.fault = parsed.error.empty() && parsed.value.is_object()
                        ? std::move(parsed.value)
                        : nlohmann::json(std::string(event.data));
  }
  return true;
}

void AppendText(std::string& text, std::string_view more,
                std::string_view separator) {
  if (!text.empty() && !more.empty()) text += separator;
  text += more;
}

}  // namespace vectorguard
