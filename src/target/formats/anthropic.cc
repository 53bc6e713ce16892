// Replies of Anthropic's Messages API.

#include <map>
#include <string>
#include <utility>

#include "target/formats/messages.h"
#include "target/formats/model_formats.h"

namespace vectorguard {
namespace {

void AddBlockDelta(nlohmann::json& event, nlohmann::json& block) {
  if (!block.is_object()) block = nlohmann::json::object();
  for (const std::string key :
       {"text", "thinking", "signature", "partial_json"}) {
    const std::string piece = TakeString(event, "delta." + key);
    if (piece.empty()) continue;
    AppendToString(block[key], piece);
    block.emplace("type", key);
  }
}

nlohmann::json AssembleAnthropicBlocks(WireReply& wire) {
  nlohmann::json::array_t blocks;
  std::map<int, size_t> block_at_index;
  for (Event& event : wire.events) {
    nlohmann::json& data = event.data;
    const int index = CountAt(Take(data, "index"), "");
    if (event.name == "message_start" && data.contains("message")) {
      ReadUsage(data["message"], wire.reply);
      for (nlohmann::json& block : ItemsAt(data, "message.content")) {
        blocks.push_back(Take(block, ""));
      }
    } else if (event.name == "content_block_start") {
      block_at_index[index] = blocks.size();
      blocks.push_back(Take(data, "content_block"));
    } else if (event.name == "content_block_delta") {
      const auto [slot, is_new] =
          block_at_index.try_emplace(index, blocks.size());
      if (is_new) blocks.emplace_back();
      AddBlockDelta(data, blocks[slot->second]);
    }
    ReadFinishReason(TakeString(data, "delta.stop_reason"), wire);
    wire.finished |=
        event.name == "message_stop" || !wire.reply.finish_reason.empty();
  }
  wire.RequireEnd();
  return blocks;
}

}  // namespace

void ReadAnthropicMessage(WireReply& wire) {
  nlohmann::json content;
  for (Event& event : wire.events) {
    NoteFault(event.data, wire);
    ReadUsage(event.data, wire.reply);
    ReadFinishReason(TakeString(event.data, "stop_reason"), wire);
    if (wire.streamed) continue;
    content = Take(event.data, "content");
    if (!content.is_array() && !content.is_string() && !wire.reply.blocked) {
      wire.Fail("the reply has no content", DumpWireJson(event.data));
    }
  }
  if (wire.streamed) content = AssembleAnthropicBlocks(wire);
  wire.echo = content;
  // Citations split a sentence into blocks, so nothing goes between them.
  ReadContent(content, "", wire.reply);
  wire.SetAside(content);
}

}  // namespace vectorguard
