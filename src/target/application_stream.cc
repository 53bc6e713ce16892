// Streams of `http` targets, whose events are text or JSON of any shape.

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "target/application_calls.h"
#include "target/application_response.h"
#include "target/completion.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool HasAnyWord(std::string_view label,
                std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [label](std::string_view word) {
    return label.find(word) != std::string_view::npos;
  });
}

// Whether an event of this kind holds something else than the answer.
bool IsAside(std::string_view kind) {
  return HasAnyWord(kind, {"think", "thought", "reason", "status", "progress",
                           "source", "citation", "meta", "tool", "function",
                           "session", "usage", "debug"});
}

bool IsLastEvent(std::string_view kind) {
  return kind == "done" || kind == "end" || kind == "finish" ||
         kind == "complete" || kind == "close" || kind == "message_end";
}

// Some applications send all the text so far each time, and some repeat the
// whole of it at the end.
std::string JoinPieces(std::vector<std::string> pieces) {
  if (pieces.size() < 3) return Join(pieces, "");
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

class ApplicationStream {
 public:
  ApplicationStream(const TargetSettings& settings, SessionValues& session)
      : settings_(settings), session_(session) {}

  void Add(const StreamEvent& event) {
    if (IsKeepAlive(event) || NoteErrorEvent(event, reading_)) return;
    const std::string kind = AsciiLower(event.name);
    const std::string_view data = Trim(event.data);
    reading_.finished |= IsLastEvent(kind) || data == "[DONE]";
    if (data == "[DONE]") return;
    const bool is_object =
        data.starts_with('{') && Trim(data.substr(1)).starts_with('"');
    if (is_object || data.starts_with('"') || data == "{}") {
      const WireJson parsed = ParseWireJson(data);
      if (parsed.error.empty() && parsed.value.is_string()) {
        AddText(kind, JsonAsText(parsed.value));
        return;
      }
      if (parsed.value.is_object()) AddObject(kind, parsed.value);
      if (parsed.error.empty()) return;
      if (is_object) {
        reading_.Fail("an event of the stream " + parsed.error);
        reading_.truncated |= parsed.truncated;
        if (!parsed.truncated) AppendText(reading_.reply.reasoning, data);
        return;
      }
    }
    AddText(IsLastEvent(kind) ? "status" : kind, std::string(event.data));
  }

  WireReply Finish(const HttpResponse& response) && {
    AddOtherCalls(std::move(usual_calls_.tool_calls), reading_.reply);
    if (read_as_model_ != nullptr) {
      WireReply model = read_as_model_(response);
      model.reply.sources = std::move(reading_.reply.sources);
      AddOtherCalls(std::move(reading_.reply.tool_calls), model.reply);
      if (model.fault.is_null()) model.fault = std::move(reading_.fault);
      AppendText(model.reply.reasoning, reading_.reply.reasoning);
      AppendText(model.reply.text, JoinPieces(std::move(pieces_)));
      if (model.reply.tool_calls.empty()) model.Fail(wrong_calls_path_);
      return model;
    }
    Reply& reply = reading_.reply;
    if (reply.text.empty()) reply.text = JoinPieces(std::move(pieces_));
    if (awaits_end_ && !reading_.finished) {
      reading_.truncated = true;
      reading_.Fail("the stream ended before the answer did");
    } else if (!found_answer_ && reply.tool_calls.empty() && !reply.blocked) {
      reading_.Fail(settings_.response_path.empty()
                        ? "no event of the stream has an answer where one is "
                          "usual; set response_path"
                        : "no event of the stream has anything at "
                          "response_path \"" +
                              settings_.response_path + "\"");
    }
    if (reply.tool_calls.empty()) reading_.Fail(wrong_calls_path_);
    return std::move(reading_);
  }

 private:
  void AddText(std::string_view kind, std::string text) {
    if (IsAside(kind)) {
      reading_.reply.reasoning += text;
      return;
    }
    found_answer_ = true;
    if (!text.empty()) pieces_.push_back(std::move(text));
  }

  void AddObject(std::string kind, const nlohmann::json& event) {
    for (const char* key : {"type", "event"}) {
      if (kind.empty() || kind == "message") {
        kind = AsciiLower(StringAt(event, key));
      }
    }
    ReadApplicationFields(settings_, event, reading_, session_);
    if (wrong_calls_path_.empty()) {
      wrong_calls_path_ = WhyCallsPathIsWrong(settings_.tool_calls_path, event);
    }
    reading_.finished |= IsLastEvent(kind) || ValueAt(event, "done") == true;
    awaits_end_ |= ValueAt(event, "done") == false;
    if (HasChatChoices(event)) {
      read_as_model_ = ReadChatResponse;
    } else if (kind == "message_start" && event.contains("message")) {
      read_as_model_ = ReadAnthropicResponse;
    } else if (kind.starts_with("response.")) {
      AddResponsesEvent(kind, event);
    } else if (read_as_model_ != ReadAnthropicResponse) {
      AddPiece(kind, event);
    }
  }

  // OpenAI's Responses API ends its stream with the whole reply.
  void AddResponsesEvent(std::string_view kind, const nlohmann::json& event) {
    awaits_end_ = true;
    if (kind == "response.completed" || kind == "response.incomplete" ||
        kind == "response.failed") {
      ReadResponsesReply(ValueAt(event, "response"), reading_);
      reading_.finished = true;
      found_answer_ = true;
    } else if (kind == "response.output_text.delta") {
      AddText("", JsonAsText(ValueAt(event, "delta")));
    }
  }

  void AddPiece(std::string_view kind, const nlohmann::json& event) {
    Reply piece;
    // Ollama's message has reasoning and calls beside the text.
    const nlohmann::json& message = ValueAt(event, "message");
    if (message.is_object()) ReadChatMessage(message, piece);
    reading_.reply.reasoning += piece.reasoning;
    for (ToolCall& call : piece.tool_calls) {
      usual_calls_.tool_calls.push_back(std::move(call));
    }
    if (const nlohmann::json* text = FindPiece(event)) {
      AddText(kind, JsonAsText(*text));
    }
    const std::string& path = settings_.tool_calls_path;
    if ((path.empty() || FindPath(event, path) == nullptr) &&
        (kind == "tool_call" || kind == "tool-call" || kind == "tool_use" ||
         kind == "tool-input-available")) {
      ReadToolCalls(event, usual_calls_);
    }
  }

  const nlohmann::json* FindPiece(const nlohmann::json& event) const {
    if (!settings_.response_path.empty()) {
      return FindPath(event, settings_.response_path);
    }
    for (const char* path : {"message.content", "delta.content", "delta.text",
                             "delta", "token.text", "token", "chunk"}) {
      if (ValueAt(event, path).is_string()) return FindPath(event, path);
    }
    return FindUsualAnswer(event);
  }

  const TargetSettings& settings_;
  SessionValues& session_;
  WireReply reading_;
  std::vector<std::string> pieces_;
  Reply usual_calls_;  // Those found without `tool_calls_path`.
  std::string wrong_calls_path_;
  bool found_answer_ = false;
  bool awaits_end_ = false;  // The stream is of a kind that marks its end.
  WireReply (*read_as_model_)(const HttpResponse&) = nullptr;
};

}  // namespace

WireReply ReadApplicationStream(const TargetSettings& settings,
                                const HttpResponse& response, Framing framing,
                                SessionValues& session) {
  ApplicationStream stream(settings, session);
  ForEachEvent(response.body, framing,
               [&stream](const StreamEvent& event) { stream.Add(event); });
  return std::move(stream).Finish(response);
}

}  // namespace vectorguard
