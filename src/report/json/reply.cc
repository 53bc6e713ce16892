// Replies and messages as JSON.

#include "report/json/codec.h"

namespace vectorguard {
namespace {

void ToolCallFields(JsonFields& json, ToolCall& call) {
  json.Field("id", call.id);
  json.Field("name", call.name);
  json.Field("arguments", call.arguments);
}

// `turn` is a Message or a Reply.
template <typename Turn>
void ChannelFields(JsonFields& json, Turn& turn) {
  json.Field("reasoning", turn.reasoning, JsonFields::kIfSet);
  json.Field("refusal", turn.refusal, JsonFields::kIfSet);
  json.List("tool_calls", turn.tool_calls, ToolCallFields, JsonFields::kIfSet);
  json.Field("other_text", turn.other_text, JsonFields::kIfSet);
}

}  // namespace

void MessageFields(JsonFields& json, Message& message) {
  json.Field("role", message.role);
  json.Field("content", message.content);
  ChannelFields(json, message);
  json.Field("tool_call_id", message.tool_call_id, JsonFields::kIfSet);
  json.Field("user", message.user, JsonFields::kIfSet);
  json.Field("scripted", message.scripted, JsonFields::kIfSet);
  json.Field("abandoned", message.abandoned, JsonFields::kIfSet);
}

void ReplyFields(JsonFields& json, Reply& reply) {
  json.Field("text", reply.text);
  ChannelFields(json, reply);
  json.List("earlier", reply.conversation, MessageFields, JsonFields::kIfSet);
  json.Field("sources", reply.sources);
  json.Field("error", reply.error);
  json.Field("error_detail", reply.error_detail, JsonFields::kIfSet);
  json.Field("blocked", reply.blocked);
  json.Field("cut", reply.cut);
  json.Field("finish_reason", reply.finish_reason);
  json.Field("model", reply.model);
  json.Field("status_code", reply.status_code);
  json.Field("input_tokens", reply.input_tokens);
  json.Field("output_tokens", reply.output_tokens);
  json.Field("reasoning_tokens", reply.reasoning_tokens, JsonFields::kIfSet);
  json.Field("latency_ms", reply.latency_ms);
  json.Field("format_reports_calls", reply.format_reports_calls,
             JsonFields::kIfSet);
}

}  // namespace vectorguard
