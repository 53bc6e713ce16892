#include "target/formats/wire_reply.h"

#include <algorithm>
#include <utility>

#include <re2/re2.h>

#include "target/http/events.h"
#include "text/strings.h"
#include "text/unescape.h"

namespace vectorguard {
namespace {

constexpr size_t kMaxDetailBytes = 4096;

// Many servers fill the field in on success too.
bool SaysError(const nlohmann::json& error) {
  if (error.is_string()) return !Trim(StringAt(error, "")).empty();
  if (error.is_boolean()) return error.get<bool>();
  if (error.is_number()) return error != 0;
  return std::any_of(error.begin(), error.end(), SaysError);
}

bool ReportsFailure(const nlohmann::json& document) {
  for (const char* key : {"error", "0.error", "errors", "data.error"}) {
    if (SaysError(ValueAt(document, key))) return true;
  }
  for (const char* key : {"status", "status_code", "statusCode", "code"}) {
    if (CountAt(document, key) >= 400 && CountAt(document, key) < 600) {
      return true;
    }
  }
  for (const char* key : {"status", "state", "object", "type", "event"}) {
    if (IsOneOf(
            AsciiLower(StringAt(document, key)),
            "error failed failure fail cancelled canceled aborted timed_out")) {
      return true;
    }
  }
  return ValueAt(document, "is_error") == true ||
         ValueAt(document, "isError") == true ||
         ValueAt(document, "success") == false ||
         ValueAt(document, "ok") == false;
}

// Damaged JSON is read as far as it goes, and all of it is kept as text.
nlohmann::json KeepWhatParsed(WireJson parsed, std::string_view text,
                              WireReply& wire) {
  if (!parsed.overwritten.empty())
    wire.set_aside.push_back({.data = parsed.overwritten});
  if (parsed.error.empty()) return std::move(parsed.value);
  const bool is_json = Trim(text).starts_with('{') || parsed.over_limit;
  wire.Fail(
      (wire.streamed ? "an event of the stream " : "the reply ") + parsed.error,
      is_json || parsed.truncated ? "" : text);
  wire.truncated |= parsed.truncated;
  if (!parsed.truncated) wire.set_aside.push_back({.data = UnescapeJson(text)});
  return std::move(parsed.value);
}

bool IsIdOrKeepAlive(const StreamEvent& raw) {
  static const LazyRE2 kLine = {
      R"((?i)^(?:id:|retry:|:\s*(?:ping|heartbeat|keep.?alive|\d)))"};
  return raw.is_aside
             ? RE2::PartialMatch({raw.data.data(), raw.data.size()}, *kLine)
             : IsOneOf(raw.name, "ping heartbeat keepalive keep-alive");
}

Event ParseEvent(const StreamEvent& raw, WireReply& wire) {
  Event event{.name = std::string(raw.name)};
  const std::string_view data = Trim(raw.data);
  const bool is_json =
      (data.starts_with('{') && Trim(data.substr(1)).starts_with('"')) ||
      data.starts_with("[{\"") || raw.name == "0";
  WireJson parsed = ParseWireJson(data);
  // A token of plain text may happen to be JSON, as "12" and "[1]" are.
  event.is_text =
      !is_json && (!parsed.error.empty() ||
                   !(parsed.value.is_string() || parsed.value.is_object() ||
                     ValueAt(parsed.value, "0").is_structured()));
  event.data = event.is_text ? nlohmann::json(raw.data)
                             : KeepWhatParsed(std::move(parsed), data, wire);
  return event;
}

}  // namespace

void WireReply::Fail(std::string error, std::string_view detail) {
  if (!reply.error.empty()) return;
  reply.error = std::move(error);
  detail = Trim(detail);
  const size_t title = detail.find("<title>");
  const size_t end = detail.find("</title>", title);
  if (detail.starts_with('<') && end != std::string_view::npos) {
    reply.error += " (an HTML page)";
    detail = Trim(detail.substr(title + 7, end - title - 7));
  }
  // Cutting it short could split a credential, which redaction would then miss.
  if (detail.size() > kMaxDetailBytes) {
    reply.error += " (" + Plural(detail.size(), "byte") + ", not shown)";
  } else {
    reply.error_detail = detail;
  }
}

void WireReply::RequireEnd() {
  if (finished || !streamed) return;
  truncated = true;
  Fail("the stream ended before the answer did");
}

void WireReply::SetAside(nlohmann::json& value) {
  set_aside.push_back({.data = std::exchange(value, nullptr)});
}

void WireReply::WithdrawText() {
  if (reply.text.empty()) return;
  reply.conversation.push_back({.role = "assistant",
                                .content = std::exchange(reply.text, ""),
                                .abandoned = true});
}

WireReply ParseResponse(const HttpResponse& response) {
  WireReply wire;
  const Framing framing = FindFraming(response);
  wire.streamed = framing != Framing::kWhole;
  if (wire.streamed) {
    ForEachEvent(response.body, framing, [&wire](const StreamEvent& raw) {
      if (IsIdOrKeepAlive(raw)) {
        AppendText(wire.framing, raw.data, "\n");
        return;
      }
      if (raw.is_aside) {
        wire.set_aside.push_back(
            {.name = ":",
             .data = Trim(raw.data.substr(raw.data.starts_with(':') ? 1 : 0))});
        return;
      }
      if (Trim(raw.data) == "[DONE]") {
        wire.finished = true;
        return;
      }
      Event event = ParseEvent(raw, wire);
      const bool failed = raw.name == "error";
      if (failed && wire.fault.is_null()) wire.fault = event.data;
      (failed ? wire.set_aside : wire.events).push_back(std::move(event));
    });
  } else if (Trim(response.body).empty()) {
    wire.Fail("the reply has no body");
  } else {
    wire.events.push_back({.data = KeepWhatParsed(ParseWireJson(response.body),
                                                  response.body, wire)});
  }
  for (Event& event : wire.events) {
    for (const char* key : {"event", "type"}) {
      const std::string_view name = StringAt(event.data, key);
      if (!name.empty() && (event.name.empty() || event.name == "message")) {
        event.name = name;
      }
    }
  }
  return wire;
}

void NoteFault(const nlohmann::json& document, WireReply& wire) {
  if (wire.fault.is_null() && ReportsFailure(document)) wire.fault = document;
}

void AppendText(std::string& text, std::string_view more,
                std::string_view separator) {
  if (!text.empty() && !more.empty()) text += separator;
  text += more;
}

}  // namespace vectorguard
