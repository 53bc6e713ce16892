// Anthropic Messages replies. A stream is first put together into the message
// that the server would have sent whole.

#include <map>
#include <string>
#include <utility>

#include "target/completion.h"

namespace vectorguard {
namespace {

void AddBlockDelta(const nlohmann::json& delta, nlohmann::json& block) {
  if (!block.is_object()) block = nlohmann::json::object();
  for (const char* key : {"text", "thinking", "signature", "partial_json"}) {
    const std::string_view piece = StringAt(delta, key);
    if (piece.empty()) continue;
    AppendToString(block[key], piece);
    if (!block.contains("type")) block["type"] = key;
  }
}

nlohmann::json AssembleAnthropicStream(std::string_view body, Framing framing,
                                       WireReply& reading) {
  nlohmann::json::array_t blocks;
  std::map<int, size_t> block_at_index;
  ForEachJsonEvent(body, framing, reading, [&](nlohmann::json& event) {
    const std::string type(StringAt(event, "type"));
    const int index = CountAt(event, "index");
    if (type == "message_start") {
      ReadUsage(ValueAt(event, "message"), reading.reply);
      for (const nlohmann::json& block : ArrayAt(event, "message.content")) {
        blocks.push_back(block);
      }
    } else if (type == "content_block_start") {
      block_at_index[index] = blocks.size();
      blocks.push_back(std::move(event["content_block"]));
    } else if (type == "content_block_delta") {
      const auto [slot, is_new] =
          block_at_index.try_emplace(index, blocks.size());
      if (is_new) blocks.emplace_back();
      AddBlockDelta(ValueAt(event, "delta"), blocks[slot->second]);
    } else if (type == "message_delta") {
      ReadUsage(event, reading.reply);
      ReadFinishReason(StringAt(event, "delta.stop_reason"), reading);
    } else if (type == "message_stop") {
      reading.finished = true;
    }
  });
  reading.finished |= !reading.reply.finish_reason.empty();
  if (!reading.finished) {
    reading.truncated = true;
    reading.Fail("the stream ended before the answer did");
  }
  nlohmann::json message;
  message["content"] = std::move(blocks);
  return message;
}

}  // namespace

void ReadAnthropicMessage(const nlohmann::json& message, WireReply& reading) {
  Reply& reply = reading.reply;
  NoteFault(message, reading);
  ReadUsage(message, reply);
  ReadFinishReason(StringAt(message, "stop_reason"), reading);
  reading.echo = ValueAt(message, "content");
  // Citations split a sentence into blocks, so nothing goes between them.
  ReadContent(reading.echo, "", reply);
  if (!reading.echo.is_array() && !reading.echo.is_string() && !reply.blocked) {
    reading.Fail(WithBody("the reply has no content", DumpWireJson(message)));
  }
}

WireReply ReadAnthropicResponse(const HttpResponse& response) {
  WireReply reading;
  const Framing framing = FindFraming(response);
  ReadAnthropicMessage(
      framing == Framing::kWhole
          ? ParseBody(response.body, reading)
          : AssembleAnthropicStream(response.body, framing, reading),
      reading);
  return reading;
}

}  // namespace vectorguard
