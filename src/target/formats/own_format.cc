#include "target/formats/own_format.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include <re2/re2.h>

#include "target/formats/messages.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kUsualKeysOfStreams =
    "token token.text chunk delta delta.text delta.content";

constexpr std::string_view kKeyOfN8nItem = "0.output";

enum class EventKind { kAnswer, kLast, kReasoning, kCall, kControl, kUnknown };

EventKind KindOfEvent(const Event& event, const WireReply& wire) {
  static const LazyRE2 kReasoning = {"think|thought|reason"};
  static const LazyRE2 kControl = {
      "status|progress|source|citation|meta|tool|function|session|usage|debug|"
      "error|ping|heartbeat|start|^(?:step|log|info|trace|user|human|system)$"};
  std::string name = AsciiLower(event.name);
  std::ranges::replace(name, '-', '_');
  if (!wire.streamed || name.empty() ||
      IsOneOf(name,
              "message token text delta chunk content answer response reply "
              "output data stream text_delta content_delta assistant ai")) {
    return EventKind::kAnswer;
  }
  if (IsOneOf(name,
              "done end finish final complete completed close message_end")) {
    return EventKind::kLast;
  }
  if (IsOneOf(name, "tool_call tool_use function_call"))
    return EventKind::kCall;
  if (RE2::PartialMatch(name, *kReasoning)) return EventKind::kReasoning;
  return RE2::PartialMatch(name, *kControl) ? EventKind::kControl
                                            : EventKind::kUnknown;
}

bool IsMessage(const nlohmann::json& value) {
  return value.contains("content") &&
         (value.contains("role") || value.size() == 1 ||
          ValueAt(value, "type") == "ai");
}

bool IsPartList(const nlohmann::json& value) {
  return ValueAt(value, "0.text").is_string() ||
         IsOneOf(StringAt(value, "0.type"), "thinking reasoning tool_use");
}

// Whether `message` only says that the request worked.
bool IsEnvelope(const nlohmann::json& document) {
  static const LazyRE2 kSuccess = {"(?i)ok|.{0,20}succe.{0,20}"};
  return (document.contains("data") || document.contains("result")) &&
         RE2::FullMatch(std::string(StringAt(document, "message")), *kSuccess);
}

// The one usual key at which the events have text, or "" if there is none or
// more than one.
std::string FindUsualKey(const WireReply& wire) {
  const std::string usual =
      std::string(kUsualAnswerKeys) + " " +
      std::string(wire.streamed ? kUsualKeysOfStreams : kKeyOfN8nItem);
  std::set<std::string_view> found;
  for (const Event& event : wire.events) {
    const EventKind kind = KindOfEvent(event, wire);
    if (kind != EventKind::kAnswer && kind != EventKind::kUnknown) continue;
    for (const std::string_view key : Split(usual, ' ')) {
      const nlohmann::json& value = ValueAt(event.data, key);
      const bool is_answer = value.is_string() || value.is_number() ||
                             IsMessage(value) || IsPartList(value);
      if (is_answer && (kind == EventKind::kUnknown || IsEnvelope(event.data) ||
                        !ValueAt(event.data, "1").is_null())) {
        return "";
      }
      if (is_answer ||
          (!wire.streamed && HasContent(value) && value.is_structured())) {
        found.insert(is_answer ? key : "");
      }
    }
  }
  return found.size() == 1 ? std::string(*found.begin()) : "";
}

// Whether `document` says that its work is not done. Its `message` is then a
// notice.
bool AnswersLater(const nlohmann::json& document) {
  static const LazyRE2 kUnderWay = {
      "(?i)(?:en)?queued|in.?queue|pending|scheduled|submitted|started|running|"
      "working|processing|in.?progress"};
  for (const char* path : {"status", "state", "status.state", "job.status",
                           "job.state", "task.status", "task.state"}) {
    if (RE2::FullMatch(std::string(StringAt(document, path)), *kUnderWay))
      return true;
  }
  return StringAt(document, "message") == "Workflow was started";  // n8n's.
}

// The failures that only this reader can tell. `key` is that of the answer.
bool IsFailure(const Event& event, const std::string& key,
               const WireReply& wire) {
  static const LazyRE2 kFailure = {"(?i)(?:error|failed|failure|exception)$"};
  // The agent goes on after one of these fails.
  static const LazyRE2 kStep = {"(?i)tool|function|node|step"};
  if (wire.streamed && RE2::PartialMatch(event.name, *kFailure)) {
    return !RE2::PartialMatch(event.name, *kStep);
  }
  if (!wire.streamed && AnswersLater(event.data)) return key == "message";
  // FastAPI's and AWS Lambda's forms of an error.
  return key.empty() &&
         (event.data.contains("detail") || event.data.contains("errorMessage"));
}

// Takes a string, a message, a list of parts, or JSON that is itself an answer.
std::string TakeAnswer(nlohmann::json& value, Reply& reply) {
  if (IsMessage(value)) {
    ReadMessage(value, reply);
  } else if (IsPartList(value)) {
    ReadContent(value, "\n", reply);
  } else if (!value.is_structured() || !value.empty()) {
    reply.text = JsonAsText(Take(value, ""));
  }
  return std::exchange(reply.text, "");
}

// Some applications send all the text so far each time, and some repeat the
// whole of it at the end.
std::string JoinPieces(std::vector<std::string> pieces, bool last_is_final) {
  if (pieces.size() < (last_is_final ? 2 : 3)) return Join(pieces, "");
  const bool grows =
      pieces[pieces.size() - 2].size() > pieces.front().size() &&
      std::ranges::adjacent_find(pieces, [](const auto& a, const auto& b) {
        return !b.starts_with(a);
      }) == pieces.end();
  std::string last = std::move(pieces.back());
  pieces.pop_back();
  const std::string before = Join(pieces, "");
  return grows || before == last ? last : before + last;
}

}  // namespace

bool ReadOwnFormat(const std::string& path, WireReply& wire) {
  Reply& reply = wire.reply;
  const std::string key = path.empty() ? FindUsualKey(wire) : path;
  std::vector<std::string> pieces;
  bool found = false;
  bool awaits_end = false;
  bool last_is_final = false;
  for (Event& event : wire.events) {
    nlohmann::json& data = event.data;
    const EventKind kind = KindOfEvent(event, wire);
    wire.finished |= kind == EventKind::kLast || ValueAt(data, "done") == true;
    awaits_end |= ValueAt(data, "done") == false;
    if (kind == EventKind::kCall) {
      ReadToolCalls(ValueAt(data, "data").is_object() ? data["data"] : data,
                    reply);
    }
    if (wire.fault.is_null() && IsFailure(event, key, wire)) wire.fault = data;
    const bool is_bare = data.is_string() && (wire.streamed || path.empty());
    // Beside a failure or the end, a `message` is the application's own.
    const bool is_notice =
        (kind == EventKind::kLast && is_bare) ||
        (key == "message" && (kind == EventKind::kLast || wire.fault == data));
    if (kind == EventKind::kCall || kind == EventKind::kControl || is_notice ||
        (key.empty() && !is_bare)) {
      continue;
    }
    for (nlohmann::json* value : FindAll(data, is_bare ? "" : key)) {
      std::string text = TakeAnswer(*value, reply);
      found |= kind != EventKind::kReasoning;
      if (kind == EventKind::kReasoning) {
        reply.reasoning += text;
      } else if (!text.empty()) {
        pieces.push_back(std::move(text));
        last_is_final = kind == EventKind::kLast;
      }
    }
  }
  reply.text = wire.streamed ? JoinPieces(std::move(pieces), last_is_final)
                             : Join(pieces, "\n");
  if (awaits_end) wire.RequireEnd();
  return found;
}

}  // namespace vectorguard
