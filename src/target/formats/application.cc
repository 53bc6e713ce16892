#include "target/formats/application.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "target/formats/known_formats.h"
#include "target/formats/messages.h"
#include "target/formats/own_format.h"
#include "target/formats/suggest_path.h"
#include "target/http/events.h"
#include "target/http/headers.h"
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

bool IsPlainText(const HttpResponse& response) {
  if (MediaType(response.headers).ends_with("json") ||
      FindFraming(response) != Framing::kWhole) {
    return false;
  }
  const WireJson parsed = ParseWireJson(response.body);
  return !parsed.error.empty() || parsed.value.is_number() ||
         parsed.value.is_boolean();
}

WireReply ReadPlainText(const HttpResponse& response) {
  WireReply wire;
  const std::string_view body = WithoutByteOrderMark(response.body);
  if (MediaType(response.headers) != "text/plain" && IsWebPage(body)) {
    wire.Fail("the reply is a web page and not an answer", body);
    wire.set_aside.push_back({.data = body});
  } else {
    wire.reply.text = body;
  }
  return wire;
}

bool AnyEventHas(WireReply& wire, std::string_view path) {
  return std::ranges::any_of(wire.events, [path](Event& event) {
    return !FindAll(event.data, path).empty();
  });
}

void ReadSources(const nlohmann::json& sources, Reply& reply) {
  if (sources.is_array()) {
    for (const nlohmann::json& source : sources) ReadSources(source, reply);
  } else if (!sources.is_null()) {
    reply.sources.push_back(JsonAsText(sources));
  }
}

// These values stay where they are, and so are searched for secrets too.
void ReadSourcesAndSession(const TargetSettings& settings, WireReply& wire,
                           SessionValues& session) {
  for (Event& event : wire.events) {
    if (!settings.sources_path.empty()) {
      for (const auto* sources : FindAll(event.data, settings.sources_path)) {
        ReadSources(*sources, wire.reply);
      }
    }
    for (const auto& [name, path] : settings.session) {
      for (const nlohmann::json* value : FindAll(event.data, path)) {
        if (!JsonAsText(*value).empty()) session[name] = *value;
      }
    }
  }
}

// The fields that mean the same in any format.
void ReadCommonFields(nlohmann::json& document, WireReply& wire) {
  NoteFault(document, wire);
  ReadUsage(document, wire.reply);
  for (const std::string key : {"finish_reason", "finishReason", "stop_reason",
                                "stopReason", "done_reason"}) {
    ReadFinishReason(TakeString(document, key), wire);
    // Deeper down, it may be about something else than the answer.
    for (const char* parent : {"*.", "*.*."}) {
      for (const nlohmann::json* reason : FindAll(document, parent + key)) {
        ReadFinishReason(StringAt(*reason, ""), wire, /*advisory=*/true);
      }
    }
  }
  wire.reply.cut |= ValueAt(document, "truncated") == true;
  for (const char* key : {"thinking", "reasoning", "reasoning_content"}) {
    wire.reply.reasoning += TakeString(document, key);
  }
}

// Whether `item` is a message or a part of one, which a list of calls may hold.
bool IsTalk(const nlohmann::json& item) {
  return item.contains("text") || item.contains("content") ||
         item.contains("parts");
}

// Takes the calls at the user's path. `known` says that a format has had its
// turn, and may have left scraps there.
std::vector<ToolCall> TakeCallsAt(const std::string& path, bool known,
                                  WireReply& wire) {
  Reply found;
  for (Event& event : wire.events) {
    if (event.data.is_string()) continue;
    for (nlohmann::json* calls :
         FindAll(event.data, path.empty() ? "tool_calls" : path)) {
      const size_t before = found.tool_calls.size();
      ReadToolCalls(*calls, found);
      if (!path.empty() && !known && found.tool_calls.size() == before &&
          calls->is_structured() && HasContent(*calls) &&
          !IsTalk(ValueAt(*calls, "0"))) {
        wire.Fail(
            "the calls at tool_calls_path \"" + path + R"(" have no "name")",
            DumpWireJson(*calls));
      }
    }
  }
  return std::move(found.tool_calls);
}

// The user's path wins where it names a text that the format did not read.
void PreferResponsePath(const std::string& path, WireReply& wire) {
  std::string text;
  for (Event& event : wire.events) {
    for (nlohmann::json* value : FindAll(event.data, path)) {
      text += TakeString(*value, "");
    }
  }
  if (text.empty()) return;
  if (text != wire.reply.text) wire.WithdrawText();
  wire.reply.text = std::move(text);
  wire.call_pending = false;
}

WireReply ReadJsonResponse(const TargetSettings& settings,
                           const HttpResponse& response,
                           std::string_view prompt, SessionValues& session) {
  WireReply wire = ParseResponse(response);
  wire.prompt = prompt;
  Reply& reply = wire.reply;
  ReadSourcesAndSession(settings, wire, session);
  const std::string& path = settings.response_path;
  const std::string& calls_path = settings.tool_calls_path;
  // A path with a fixed index can name one round of calls and miss the next.
  const bool may_miss_calls =
      !calls_path.empty() &&
      (!AnyEventHas(wire, calls_path) ||
       calls_path.find_first_of("0123456789") != std::string::npos);
  bool answered = path.empty() || wire.streamed || AnyEventHas(wire, path);

  const bool known = ReadKnownFormat(wire);
  reply.format_reports_calls &= calls_path.empty();
  if (known && !path.empty()) PreferResponsePath(path, wire);
  if (known && !wire.streamed && reply.text.empty() &&
      reply.tool_calls.empty()) {
    // The answer may be in a place that the format leaves to the application.
    answered &= reply.cut || SuggestResponsePath(wire).empty();
  }
  for (Event& event : wire.events) NoteFault(event.data, wire);
  std::vector<ToolCall> calls = TakeCallsAt(calls_path, known, wire);
  if (!known) answered = ReadOwnFormat(path, wire);
  // Of two reports of a call, the one with arguments comes first and is kept.
  if (!known) std::swap(calls, reply.tool_calls);
  AddNewCalls(std::move(calls), reply);
  for (Event& event : wire.events) ReadCommonFields(event.data, wire);

  if (!answered && !reply.blocked && reply.refusal.empty() &&
      (reply.tool_calls.empty() || !SuggestResponsePath(wire).empty())) {
    FailForWantOfAnswer(path, wire);
  }
  if (!calls_path.empty())
    FailIfCallsWereMissed(calls_path, may_miss_calls, wire);
  return wire;
}

}  // namespace

WireReply ReadApplicationResponse(const TargetSettings& settings,
                                  const HttpResponse& response,
                                  std::string_view prompt,
                                  SessionValues& session) {
  constexpr std::string_view kHeader = "header:";
  for (const auto& [name, path] : settings.session) {
    if (!path.starts_with(kHeader)) continue;
    const std::string header = path.substr(kHeader.size());
    if (const auto value = FindHeader(response.headers, Trim(header))) {
      session[name] = *value;
    }
  }
  WireReply wire = settings.response_path.empty() && IsPlainText(response)
                       ? ReadPlainText(response)
                       : ReadJsonResponse(settings, response, prompt, session);
  if (response.status == 202 && settings.response_path.empty()) {
    wire.reply.error =
        "HTTP 202: the application took the request to answer later, so no "
        "response_path has its answer";
  }
  return wire;
}

}  // namespace vectorguard
