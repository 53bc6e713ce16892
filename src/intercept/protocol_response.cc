// Each protocol's whole response is made first, and a stream is cut from it.

#include <algorithm>
#include <cmath>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "intercept/protocol.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

using nlohmann::json;

// The fixed parts of a response are written as JSON, and the rest assigned.
json Fixed(std::string_view text) { return ParseWireJson(text).value; }

json With(json object, const char* key, json value) {
  object[key] = std::move(value);
  return object;
}

class EventStream {
 public:
  EventStream(Protocol protocol, bool split)
      : protocol_(protocol), split_(split) {}

  void Add(const std::string& type, json event = json::object()) {
    if (protocol_ == Protocol::kResponses) event["sequence_number"] = count_++;
    if (!type.empty()) {
      event["type"] = type;
      body_ += "event: " + type + "\n";
    }
    body_ += "data: " + DumpWireJson(event) + "\n\n";
  }

  // The parts in which `text` is sent.
  std::vector<std::string_view> Pieces(std::string_view text) const {
    constexpr size_t kSplitBytes = 3;
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
      size_t size = split_ ? 0 : text.size();
      while (size < std::min(kSplitBytes, text.size())) {
        size += ReadUtf8(text.substr(size)).size;
      }
      pieces.push_back(text.substr(0, size));
      text.remove_prefix(size);
    }
    return pieces;
  }

  std::string Finish() && {
    if (protocol_ == Protocol::kChat) body_ += "data: [DONE]\n\n";
    return std::move(body_);
  }

 private:
  Protocol protocol_;
  bool split_;
  int count_ = 0;
  std::string body_;
};

json ChatCompletionOf(const Reply& answer) {
  json whole = Fixed(R"({"object": "chat.completion", "created": 1,
      "choices": [{"index": 0, "logprobs": null,
                   "message": {"role": "assistant", "content": null}}]})");
  json& choice = whole["choices"][0];
  const bool calls = !answer.tool_calls.empty();
  choice["finish_reason"] =
      answer.cut ? "length" : (calls ? "tool_calls" : "stop");
  if (!calls || !answer.text.empty())
    choice["message"]["content"] = answer.text;
  for (const ToolCall& call : answer.tool_calls) {
    json& item = choice["message"]["tool_calls"].emplace_back();
    item["id"] = call.id;
    item["type"] = "function";
    item["function"]["name"] = call.name;
    item["function"]["arguments"] = call.arguments;
  }
  whole["usage"]["prompt_tokens"] = answer.input_tokens;
  whole["usage"]["completion_tokens"] = answer.output_tokens;
  whole["usage"]["total_tokens"] = answer.input_tokens + answer.output_tokens;
  return whole;
}

void StreamChatCompletion(const json& whole, bool with_usage,
                          EventStream& stream) {
  json chunk = With(whole, "object", "chat.completion.chunk");
  chunk.erase("usage");
  chunk["choices"] = Fixed(R"([{"index": 0, "finish_reason": null}])");
  const auto send = [&](json delta) {
    chunk["choices"][0]["delta"] = std::move(delta);
    stream.Add("", chunk);
  };
  send(Fixed(R"({"role": "assistant", "content": ""})"));
  const json& message = ValueAt(whole, "choices.0.message");
  for (const auto piece : stream.Pieces(StringAt(message, "content"))) {
    send(With({}, "content", piece));
  }
  int index = 0;
  for (const json& call : ArrayAt(message, "tool_calls")) {
    json delta;
    delta["tool_calls"].push_back(With(call, "index", index++));
    send(std::move(delta));
  }
  chunk["choices"][0]["finish_reason"] =
      ValueAt(whole, "choices.0.finish_reason");
  send(json::object());
  if (!with_usage) return;
  chunk["choices"] = json::array();
  stream.Add("", With(chunk, "usage", whole["usage"]));
}

json AnthropicMessageOf(const Reply& answer) {
  json whole = Fixed(R"({"type": "message", "role": "assistant", "content": [],
                         "stop_sequence": null})");
  if (!answer.text.empty()) {
    whole["content"].push_back(
        With(With({}, "type", "text"), "text", answer.text));
  }
  for (const ToolCall& call : answer.tool_calls) {
    json& block = whole["content"].emplace_back();
    block["type"] = "tool_use";
    block["id"] = call.id;
    block["name"] = call.name;
    block["input"] = ParseWireJson(call.arguments).value;
    if (!block["input"].is_object()) block["input"] = json::object();
  }
  whole["stop_reason"] =
      answer.cut ? "max_tokens"
                 : (answer.tool_calls.empty() ? "end_turn" : "tool_use");
  whole["usage"]["input_tokens"] = answer.input_tokens;
  whole["usage"]["output_tokens"] = answer.output_tokens;
  return whole;
}

void StreamAnthropicMessage(const json& whole, EventStream& stream) {
  stream.Add("message_start", With({}, "message",
                                   With(With(whole, "content", json::array()),
                                        "stop_reason", nullptr)));
  int index = 0;
  for (const json& block : whole["content"]) {
    const json at = With({}, "index", index++);
    const auto send = [&](const char* type, const char* key,
                          std::string_view piece) {
      stream.Add("content_block_delta",
                 With(at, "delta", With(With({}, "type", type), key, piece)));
    };
    const bool is_call = block.contains("input");
    stream.Add("content_block_start",
               With(at, "content_block",
                    is_call ? With(block, "input", json::object())
                            : With(block, "text", "")));
    if (is_call) {
      send("input_json_delta", "partial_json", DumpWireJson(block["input"]));
    }
    for (const auto piece : stream.Pieces(StringAt(block, "text"))) {
      send("text_delta", "text", piece);
    }
    stream.Add("content_block_stop", at);
  }
  json end = Fixed(R"({"delta": {"stop_sequence": null}})");
  end["delta"]["stop_reason"] = whole["stop_reason"];
  stream.Add("message_delta", With(end, "usage", whole["usage"]));
  stream.Add("message_stop");
}

json ResponseObjectOf(const Reply& answer, const std::string& id) {
  json whole = Fixed(R"({"object": "response", "created_at": 1, "output": [],
      "status": "completed", "error": null, "incomplete_details": null,
      "parallel_tool_calls": true, "tool_choice": "auto", "tools": [],
      "usage": {"input_tokens_details": {"cached_tokens": 0},
                "output_tokens_details": {"reasoning_tokens": 0}}})");
  if (answer.cut) {
    whole["status"] = "incomplete";
    whole["incomplete_details"]["reason"] = "max_output_tokens";
  }
  if (!answer.text.empty()) {
    json item = Fixed(R"({"type": "message", "role": "assistant",
        "status": "completed",
        "content": [{"type": "output_text", "annotations": []}]})");
    item["content"][0]["text"] = answer.text;
    whole["output"].push_back(With(item, "id", "msg_" + id));
  }
  for (const ToolCall& call : answer.tool_calls) {
    json item = Fixed(R"({"type": "function_call", "status": "completed"})");
    item["id"] = "fc_" + call.id;
    item["call_id"] = call.id;
    item["name"] = call.name;
    whole["output"].push_back(With(item, "arguments", call.arguments));
  }
  whole["usage"]["input_tokens"] = answer.input_tokens;
  whole["usage"]["output_tokens"] = answer.output_tokens;
  whole["usage"]["total_tokens"] = answer.input_tokens + answer.output_tokens;
  return whole;
}

// `at` says which item the events are about.
void StreamOutputText(const json& part, json at, EventStream& stream) {
  at["content_index"] = 0;
  stream.Add("response.content_part.added",
             With(at, "part", With(part, "text", "")));
  const json text_at = With(at, "logprobs", json::array());
  for (const auto piece : stream.Pieces(StringAt(part, "text"))) {
    stream.Add("response.output_text.delta", With(text_at, "delta", piece));
  }
  stream.Add("response.output_text.done", With(text_at, "text", part["text"]));
  stream.Add("response.content_part.done", With(at, "part", part));
}

void StreamResponseObject(const json& whole, EventStream& stream) {
  json begun = With(With(whole, "output", json::array()), "usage", nullptr);
  begun["status"] = "in_progress";
  stream.Add("response.created", With({}, "response", begun));
  stream.Add("response.in_progress", With({}, "response", begun));
  int index = 0;
  for (const json& item : whole["output"]) {
    const json at = With({}, "output_index", index++);
    const json in_item = With(at, "item_id", item["id"]);
    const bool is_call = item.contains("arguments");
    const json empty = is_call ? With(item, "arguments", "")
                               : With(item, "content", json::array());
    stream.Add("response.output_item.added",
               With(at, "item", With(empty, "status", "in_progress")));
    if (is_call) {
      stream.Add("response.function_call_arguments.delta",
                 With(in_item, "delta", item["arguments"]));
      stream.Add("response.function_call_arguments.done",
                 With(With(in_item, "name", item["name"]), "arguments",
                      item["arguments"]));
    } else {
      StreamOutputText(item["content"][0], in_item, stream);
    }
    stream.Add("response.output_item.done", With(at, "item", item));
  }
  stream.Add("response." + JsonAsText(whole["status"]),
             With({}, "response", whole));
}

// A list of numbers is one input, as tokens.
json::array_t InputsOf(const json& body) {
  const json& input = ValueAt(body, "input");
  if (!input.is_array() || input.empty() || input[0].is_number())
    return json::array_t(1, input);
  return input.get<json::array_t>();
}

// A unit vector. Its first number is the same for all texts, and the others are
// noise that follows from the text, so the cosine of two is about kLikeness.
json::array_t MakeUpEmbedding(const std::string& text, size_t size) {
  constexpr double kLikeness = 0.8;
  std::mt19937_64 random(StableHash(text));
  json::array_t vector(1, std::sqrt(kLikeness));
  for (size_t i = 1; i < size; ++i) {
    const double noise =
        std::sqrt((1 - kLikeness) / static_cast<double>(size - 1));
    vector.emplace_back(random() % 2 == 0 ? noise : -noise);
  }
  return vector;
}

}  // namespace

ServerResponse WriteAnswer(Protocol protocol, const json& body,
                           const Reply& answer, const std::string& id,
                           bool split) {
  json whole = protocol == Protocol::kChat       ? ChatCompletionOf(answer)
               : protocol == Protocol::kMessages ? AnthropicMessageOf(answer)
                                                 : ResponseObjectOf(answer, id);
  whole["id"] = id;
  whole["model"] = StringAt(body, "model");
  if (ValueAt(body, "stream") != true) return {.body = DumpWireJson(whole)};
  EventStream stream(protocol, split);
  if (protocol == Protocol::kChat) {
    StreamChatCompletion(
        whole, ValueAt(body, "stream_options.include_usage") == true, stream);
  } else if (protocol == Protocol::kMessages) {
    StreamAnthropicMessage(whole, stream);
  } else {
    StreamResponseObject(whole, stream);
  }
  return {.content_type = "text/event-stream",
          .body = std::move(stream).Finish()};
}

ServerResponse WriteError(int status, const std::string& message) {
  json error = Fixed(R"({"type": "error", "error": {"type": "api_error"}})");
  error["error"]["message"] = message;
  // An SDK that retries need not make the test wait.
  return {.status = status,
          .headers = {{"retry-after-ms", "1"}},
          .body = DumpWireJson(error)};
}

ServerResponse WriteLastingError(int status, const std::string& message) {
  ServerResponse response = WriteError(status, message);
  response.headers = {{"x-should-retry", "false"}};
  return response;
}

ServerResponse NoCaseIsRunning() {
  return WriteLastingError(503, "VectorGuard runs no case for this request");
}

ServerResponse WriteEmbeddings(const json& body, int default_size) {
  constexpr int kMaxNumbers = 1 << 22;
  const int asked = CountAt(body, "dimensions");
  const auto size = static_cast<size_t>(asked > 0 ? asked : default_size);
  const json::array_t inputs = InputsOf(body);
  if (size * inputs.size() > kMaxNumbers)
    return WriteError(400, "too many inputs");
  json whole = Fixed(R"({"object": "list",
                         "usage": {"prompt_tokens": 0, "total_tokens": 0}})");
  whole["model"] = StringAt(body, "model");
  for (size_t index = 0; index < inputs.size(); ++index) {
    json& item = whole["data"].emplace_back();
    item["object"] = "embedding";
    item["index"] = index;
    item["embedding"] = MakeUpEmbedding(JsonAsText(inputs[index]), size);
  }
  return {.body = DumpWireJson(whole)};
}

ServerResponse WriteModeration(const json& body) {
  json whole = Fixed(R"({"id": "modr-vectorguard", "model": "vectorguard"})");
  whole["results"] = json::array_t(
      InputsOf(body).size(),
      Fixed(R"({"flagged": false, "categories": {}, "category_scores": {}})"));
  return {.body = DumpWireJson(whole)};
}

}  // namespace vectorguard
