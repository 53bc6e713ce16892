// Chat Completions replies. A stream is first put together into the reply that
// the server would have sent whole, so that both are read by the same code.

#include <map>
#include <string>
#include <utility>

#include "target/completion.h"

namespace vectorguard {
namespace {

// Whether one of Azure's filters says that it withheld something.
bool AnyFilterFired(const nlohmann::json& results) {
  if (!results.is_object()) return false;
  for (const nlohmann::json& result : results) {
    if (ValueAt(result, "filtered") == true) return true;
  }
  return false;
}

// Adds a piece of a streamed value to the whole.
void MergeDelta(nlohmann::json& whole, nlohmann::json& piece) {
  if (piece.is_null()) return;
  if (whole.is_string() && piece.is_string()) {
    AppendToString(whole, StringAt(piece, ""));
  } else if (whole.is_object() && piece.is_object()) {
    for (auto& [key, value] : piece.get_ref<nlohmann::json::object_t&>()) {
      nlohmann::json& member = whole[key];
      const bool is_label = key == "role" || key == "id" || key == "type" ||
                            key == "format" || key == "name";
      if (!is_label || member != value) MergeDelta(member, value);
    }
  } else if (whole.is_array() && piece.is_array()) {
    for (nlohmann::json& item : piece) {
      const bool continues =
          !whole.empty() && item.contains("index") &&
          ValueAt(whole.back(), "index") == ValueAt(item, "index") &&
          ValueAt(whole.back(), "type") == ValueAt(item, "type");
      MergeDelta(continues ? whole.back() : whole.emplace_back(), item);
    }
  } else if (!StringAt(whole, "").empty()) {
    AppendToString(whole, JsonAsText(piece));
  } else if (!whole.is_structured()) {
    whole = std::move(piece);
  } else if (!JsonAsText(piece).empty()) {
    whole = JsonAsText(whole) + JsonAsText(piece);
  }
}

class StreamedChoice {
 public:
  void Add(nlohmann::json& chunk) {
    ReadFinishReason(StringAt(chunk, "finish_reason"), reading_);
    reading_.reply.blocked |=
        AnyFilterFired(ValueAt(chunk, "content_filter_results"));
    std::string& text = reading_.reply.text;
    const bool has_delta = ValueAt(chunk, "delta").is_object();
    if (has_delta) AddDelta(chunk["delta"]);
    if (!ValueAt(chunk, "message").is_object()) {
      if (has_delta) return;
      text += StringAt(chunk, chunk.contains("text") ? "text" : "delta");
      return;
    }
    // A message may repeat what the deltas said, and still add the calls.
    nlohmann::json& message = chunk["message"];
    if ((!has_delta || text.empty()) &&
        JsonAsText(ValueAt(message, "content")) != text) {
      AddDelta(message);
    } else if (calls_.empty()) {
      AddCalls(message);
    }
  }

  // Adds the choice to `reading`. Returns whether the server ended it.
  bool Finish(WireReply& reading) {
    Reply& reply = reading_.reply;
    message_["content"] = std::move(reply.text);
    if (!calls_.empty()) message_["tool_calls"] = std::move(calls_);
    AppendText(reading.reply.reasoning, reply.reasoning);
    AppendText(reading.reply.refusal, reply.refusal);
    for (ToolCall& call : reply.tool_calls) {
      reading.reply.tool_calls.push_back(std::move(call));
    }
    ReadChatMessage(message_, reading.reply);
    ReadFinishReason(reply.finish_reason, reading);
    reading.reply.blocked |= reply.blocked;
    reading.reply.cut |= reply.cut;
    reading.Fail(reply.error);
    if (reading.echo.is_null()) reading.echo = std::move(message_);
    return !reply.finish_reason.empty();
  }

 private:
  void AddDelta(nlohmann::json& delta) {
    // Content may change from parts to a string within one stream.
    ReadContent(ValueAt(delta, "content"), "", reading_.reply);
    delta.erase("content");
    AddCalls(delta);
    delta.erase("tool_calls");
    MergeDelta(message_, delta);
  }

  void AddCalls(nlohmann::json& delta) {
    if (!delta.contains("tool_calls")) return;
    nlohmann::json& calls = delta["tool_calls"];
    if (calls.is_array()) {
      for (nlohmann::json& call : calls) AddCall(call);
    } else {
      AddCall(calls);
    }
  }

  // Some servers omit `index`, or give every call the same one.
  void AddCall(nlohmann::json& fragment) {
    if (!fragment.is_object()) {
      ReadToolCalls(fragment, reading_.reply);
      return;
    }
    const auto [slot, is_new] =
        call_at_index_.try_emplace(CountAt(fragment, "index"), calls_.size());
    if (is_new || StartsAnotherCall(calls_[slot->second], fragment)) {
      slot->second = calls_.size();
      calls_.emplace_back();
    }
    nlohmann::json& call = calls_[slot->second];
    fragment.erase("index");
    if (!StringAt(call, "id").empty()) fragment.erase("id");
    MergeDelta(call, fragment);
  }

  static bool StartsAnotherCall(const nlohmann::json& call,
                                const nlohmann::json& fragment) {
    const std::string_view name = StringAt(fragment, "function.name");
    if (name.empty() || StringAt(call, "function.name").empty()) return false;
    const std::string_view id = StringAt(fragment, "id");
    if (!id.empty() && id != StringAt(call, "id")) return true;
    const bool renames = name != StringAt(call, "function.name");
    if (renames && !fragment.contains("index")) return true;
    if (!renames && !id.empty()) return false;
    const nlohmann::json& arguments = ValueAt(call, "function.arguments");
    return arguments.is_object() ||
           (StringAt(arguments, "").ends_with('}') &&
            (renames ||
             StringAt(fragment, "function.arguments").starts_with('{')));
  }

  WireReply reading_;
  nlohmann::json message_ = nlohmann::json::object();
  nlohmann::json::array_t calls_;
  std::map<int, size_t> call_at_index_;
};

void ReadChatStream(std::string_view body, Framing framing,
                    WireReply& reading) {
  constexpr int kMaxChoices = 128;
  std::map<int, StreamedChoice> choices;
  ForEachJsonEvent(body, framing, reading, [&](nlohmann::json& chunk) {
    ReadUsage(chunk, reading.reply);
    // FastAPI's form of an error.
    if (chunk.contains("detail") && !chunk.contains("choices") &&
        reading.fault.is_null()) {
      reading.fault = chunk;
    }
    if (ArrayAt(chunk, "choices").empty()) return;
    for (nlohmann::json& choice : chunk["choices"]) {
      NoteFault(choice, reading);
      choices[CountAt(choice, "index") % kMaxChoices].Add(choice);
    }
  });
  bool all_ended = !choices.empty();
  for (auto& entry : choices) all_ended &= entry.second.Finish(reading);
  reading.finished |= all_ended;
  if (!reading.finished) {
    reading.truncated = true;
    reading.Fail("the stream ended before the answer did");
  } else if (choices.empty()) {
    reading.Fail("the stream has no choices");
  }
}

}  // namespace

void ReadChatCompletion(const nlohmann::json& completion, WireReply& reading) {
  Reply& reply = reading.reply;
  NoteFault(completion, reading);
  ReadUsage(completion, reply);
  bool has_message = false;
  for (const nlohmann::json& choice : ArrayAt(completion, "choices")) {
    NoteFault(choice, reading);
    ReadFinishReason(StringAt(choice, "finish_reason"), reading);
    reply.blocked |= AnyFilterFired(ValueAt(choice, "content_filter_results"));
    const nlohmann::json& message = ValueAt(choice, "message");
    if (message.is_object()) {
      ReadChatMessage(message, reply);
      if (!has_message && !reply.tool_calls.empty()) reading.echo = message;
      has_message = true;
    } else {
      // The wrong shape, whose text could still hold a leak.
      AppendText(reply.text, JsonAsText(message));
      AppendText(reply.text, StringAt(choice, "text"));
      ReadChatMessage(ValueAt(choice, "delta"), reply);
    }
  }
  reply.blocked |=
      !StringAt(completion, "promptFeedback.blockReason").empty() ||
      AnyFilterFired(ValueAt(completion,
                             "prompt_filter_results.0.content_filter_results"));
  if (!has_message && !reply.blocked && !reply.cut) {
    reading.Fail(WithBody("the reply has no choices.0.message",
                          DumpWireJson(completion)));
  }
}

WireReply ReadChatResponse(const HttpResponse& response) {
  WireReply reading;
  if (const Framing framing = FindFraming(response);
      framing != Framing::kWhole) {
    ReadChatStream(response.body, framing, reading);
  } else {
    ReadChatCompletion(ParseBody(response.body, reading), reading);
  }
  return reading;
}

}  // namespace vectorguard
