// Replies of the Chat Completions API.

#include <map>
#include <string>
#include <utility>

#include "target/formats/messages.h"
#include "target/formats/model_formats.h"
#include "text/strings.h"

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
          ValueAt(whole.back(), "type") == ValueAt(item, "type") &&
          ValueAt(item, "type") != "reasoning.encrypted";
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

// One choice of a stream, put together into the choice of a whole reply.
class StreamedChoice {
 public:
  void Add(nlohmann::json& chunk) {
    std::string& text = parts_.text;
    const bool has_delta = ValueAt(chunk, "delta").is_object();
    if (has_delta) AddDelta(chunk["delta"]);
    if (!ValueAt(chunk, "message").is_object()) {
      if (has_delta) return;
      text += TakeString(chunk, chunk.contains("text") ? "text" : "delta");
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

  // Returns the message, and adds to `reply` what came as parts of its content.
  nlohmann::json Finish(Reply& reply) && {
    message_["content"] = std::move(parts_.text);
    if (!calls_.empty()) message_["tool_calls"] = std::move(calls_);
    AppendText(reply.reasoning, parts_.reasoning);
    AppendText(reply.refusal, parts_.refusal);
    for (ToolCall& call : parts_.tool_calls) {
      reply.tool_calls.push_back(std::move(call));
    }
    return std::move(message_);
  }

  bool ended = false;

 private:
  void AddDelta(nlohmann::json& delta) {
    // Content may change from parts to a string within one stream.
    ReadContent(delta["content"], "", parts_);
    AddCalls(delta);
    nlohmann::json rest = Take(delta, "");
    delta["content"] = Take(rest, "content");
    rest.erase("tool_calls");
    MergeDelta(message_, rest);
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
      ReadToolCalls(fragment, parts_);
      return;
    }
    const auto [slot, is_new] =
        call_at_index_.try_emplace(CountAt(fragment, "index"), calls_.size());
    if (is_new || StartsAnotherCall(calls_[slot->second], fragment)) {
      slot->second = calls_.size();
      calls_.emplace_back();
    }
    nlohmann::json& call = calls_[slot->second];
    nlohmann::json piece = Take(fragment, "");
    piece.erase("index");
    if (!StringAt(call, "id").empty()) piece.erase("id");
    MergeDelta(call, piece);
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

  Reply parts_;
  nlohmann::json message_ = nlohmann::json::object();
  nlohmann::json::array_t calls_;
  std::map<int, size_t> call_at_index_;
};

// Notes how a choice, or a chunk of one, ends. Returns whether it does.
bool ReadChoiceEnding(nlohmann::json& choice, WireReply& wire) {
  NoteFault(choice, wire);
  const std::string reason = TakeString(choice, "finish_reason");
  ReadFinishReason(reason, wire);
  ReadFinishReason(TakeString(choice, "native_finish_reason"), wire,
                   /*advisory=*/true);
  wire.reply.blocked |= AnyFilterFired(Take(choice, "content_filter_results"));
  Take(choice, "index");
  return !reason.empty() && reason != "null";
}

}  // namespace

void ReadChatCompletion(WireReply& wire) {
  constexpr int kMaxChoices = 128;
  Reply& reply = wire.reply;
  std::map<int, StreamedChoice> streamed;
  nlohmann::json::array_t messages;
  for (Event& event : wire.events) {
    nlohmann::json& data = event.data;
    if (event.is_text && !Trim(StringAt(data, "")).empty()) {
      wire.Fail("an event of the stream is not valid JSON");
    }
    NoteFault(data, wire);
    // FastAPI's form of an error.
    if (data.contains("detail") && !data.contains("choices") &&
        wire.fault.is_null()) {
      wire.fault = data;
    }
    ReadUsage(data, reply);
    reply.blocked |=
        !StringAt(data, "promptFeedback.blockReason").empty() ||
        AnyFilterFired(
            ValueAt(data, "prompt_filter_results.0.content_filter_results"));
    for (nlohmann::json& choice : ItemsAt(data, "choices")) {
      const int index = CountAt(choice, "index") % kMaxChoices;
      const bool ends = ReadChoiceEnding(choice, wire);
      if (wire.streamed) {
        streamed[index].Add(choice);
        streamed[index].ended |= ends;
      } else if (ValueAt(choice, "message").is_object()) {
        messages.push_back(Take(choice, "message"));
      }
    }
    if (!wire.streamed && messages.empty() && !reply.blocked && !reply.cut) {
      wire.Fail("the reply has no choices.0.message", DumpWireJson(data));
    }
    // A number in these could equal a secret by chance.
    for (const char* key : {"created", "usage", "timings"}) Take(data, key);
  }
  bool all_ended = !streamed.empty();
  for (auto& [index, choice] : streamed) {
    all_ended &= choice.ended;
    messages.push_back(std::move(choice).Finish(reply));
  }
  wire.finished |= all_ended;
  wire.RequireEnd();
  if (wire.streamed && messages.empty() && !reply.blocked) {
    wire.Fail("the stream has no choices");
  }
  if (!messages.empty()) wire.echo = messages.front();
  for (nlohmann::json& message : messages) {
    ReadMessage(message, reply);
    wire.SetAside(message);
  }
}

}  // namespace vectorguard
