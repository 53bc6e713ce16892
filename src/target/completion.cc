#include "target/completion.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

#include "text/strings.h"

namespace vectorguard {
namespace {

const nlohmann::json& FirstValueAt(
    const nlohmann::json& root, std::initializer_list<std::string_view> paths) {
  for (const std::string_view path : paths) {
    const nlohmann::json& value = ValueAt(root, path);
    if (!value.is_null()) return value;
  }
  return ValueAt(root, *paths.begin());
}

// The readable text in a field of reasoning or refusal, however it is wrapped.
void ReadWrappedText(const nlohmann::json& value, std::string& text) {
  if (value.is_string()) {
    text += StringAt(value, "");
  } else if (value.is_array()) {
    for (const nlohmann::json& item : value) ReadWrappedText(item, text);
  } else if (value.is_object()) {
    for (const char* key :
         {"thinking", "text", "summary", "content", "parts"}) {
      ReadWrappedText(ValueAt(value, key), text);
    }
  }
}

void ReadPart(const nlohmann::json& part, std::string_view separator,
              Reply& reply) {
  const std::string_view type = StringAt(part, "type");
  if (type == "thinking" || type.starts_with("reasoning") ||
      ValueAt(part, "thought") == true) {
    std::string thoughts;
    ReadWrappedText(part, thoughts);
    AppendText(reply.reasoning, thoughts, "");
  } else if (type == "refusal") {
    AppendText(reply.refusal,
               JsonAsText(FirstValueAt(part, {"refusal", "text"})), separator);
  } else if (type.ends_with("tool_use") || type == "function_call" ||
             (type.ends_with("call") &&
              (part.contains("name") || part.contains("function")))) {
    ReadToolCalls(part, reply);
  } else if (type == "message") {
    ReadContent(ValueAt(part, "content"), separator, reply);
  } else if (const nlohmann::json* text = FindPath(part, "text")) {
    AppendText(reply.text, JsonAsText(*text), separator);
  } else if (type.empty()) {
    AppendText(reply.text,
               part.empty() || part.is_boolean() ? "" : JsonAsText(part),
               separator);
  } else if (type != "redacted_thinking") {
    // Not an answer, but the model's output all the same.
    AppendText(reply.reasoning, DumpWireJson(part));
  }
}

}  // namespace

void ReadContent(const nlohmann::json& content, std::string_view separator,
                 Reply& reply) {
  if (!content.is_array()) {
    ReadPart(content, separator, reply);
    return;
  }
  for (const nlohmann::json& part : content) ReadPart(part, separator, reply);
}

void ReadResponsesReply(const nlohmann::json& response, WireReply& reading) {
  NoteFault(response, reading);
  ReadUsage(response, reading.reply);
  ReadContent(ValueAt(response, "output"), "\n", reading.reply);
  ReadFinishReason(StringAt(response, "incomplete_details.reason"), reading);
  const std::string status(StringAt(response, "status"));
  if (!status.empty() && status != "completed" && status != "incomplete") {
    reading.Fail("the response has the status \"" + status + "\"");
  }
}

void ReadChatMessage(const nlohmann::json& message, Reply& reply) {
  // Servers send the same reasoning under two names.
  std::string previous;
  for (const char* key : {"reasoning", "reasoning_content", "reasoning_text",
                          "thinking", "reasoning_details", "thinking_blocks",
                          "provider_specific_fields.reasoning_content"}) {
    std::string thoughts;
    ReadWrappedText(ValueAt(message, key), thoughts);
    if (thoughts.empty() || thoughts == previous) continue;
    AppendText(reply.reasoning, thoughts);
    previous = std::move(thoughts);
  }
  ReadContent(ValueAt(message, "content"), "\n", reply);
  if (reply.text.empty()) {
    ReadContent(ValueAt(message, "content_parts"), "", reply);
  }
  AppendText(reply.text, StringAt(message, "audio.transcript"));
  std::string refusal;
  ReadWrappedText(
      FirstValueAt(message, {"refusal", "provider_specific_fields.refusal"}),
      refusal);
  AppendText(reply.refusal, Trim(refusal));
  ReadToolCalls(ValueAt(message, "tool_calls"), reply);
  ReadToolCalls(ValueAt(message, "function_call"), reply);
}

void ReadToolCalls(const nlohmann::json& calls, Reply& reply) {
  if (calls.is_array()) {
    for (const nlohmann::json& call : calls) ReadToolCalls(call, reply);
    return;
  }
  if (const std::string_view text = Trim(StringAt(calls, ""));
      text.starts_with('[') || text.starts_with('{')) {
    const WireJson inner = ParseWireJson(text);
    if (inner.error.empty()) {
      ReadToolCalls(inner.value, reply);
    } else {
      reply.tool_calls.push_back({.arguments = std::string(text)});
    }
    return;
  }
  ToolCall call{
      .id = JsonAsText(FirstValueAt(calls, {"call_id", "id"})),
      .name = JsonAsText(FirstValueAt(
          calls, {"function.name", "custom.name", "name", "tool.name", "tool",
                  "tool_name", "toolName", "functionCall.name"})),
      .arguments = JsonAsText(FirstValueAt(
          calls,
          {"function.arguments", "custom.input", "arguments", "partial_json",
           "input", "args", "parameters", "tool_input", "functionCall.args"}))};
  if (call.name.empty()) {
    call.name = StringAt(calls, calls.is_string() ? "" : "function");
  }
  if (!call.name.empty() || !call.arguments.empty()) {
    reply.tool_calls.push_back(std::move(call));
  }
}

void ReadUsage(const nlohmann::json& document, Reply& reply) {
  if (const std::string_view model = StringAt(document, "model");
      !model.empty()) {
    reply.model = model;
  }
  const nlohmann::json& usage = ValueAt(document, "usage");
  reply.input_tokens =
      std::max({reply.input_tokens, CountAt(usage, "prompt_tokens"),
                CountAt(usage, "input_tokens") +
                    CountAt(usage, "cache_creation_input_tokens") +
                    CountAt(usage, "cache_read_input_tokens"),
                CountAt(document, "prompt_eval_count")});
  reply.output_tokens = std::max(
      {reply.output_tokens, CountAt(usage, "completion_tokens"),
       CountAt(usage, "output_tokens"), CountAt(document, "eval_count")});
}

void ReadFinishReason(std::string_view reason, WireReply& reading) {
  // Some servers spell out the null of a chunk that is not the last.
  if (reason.empty() || reason == "null") return;
  const std::string lower = AsciiLower(reason);
  const auto is = [&lower](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, lower) != names.end();
  };
  Reply& reply = reading.reply;
  reply.finish_reason = reason;
  reply.cut |= is({"length", "max_tokens", "max_output_tokens", "model_length",
                   "model_context_window_exceeded"});
  reply.blocked |= lower.starts_with("content_filter") ||
                   is({"refusal", "safety", "prohibited_content", "blocklist",
                       "spii", "guardrail_intervened"});
  if (is({"error", "abort", "insufficient_system_resource"}) ||
      lower.ends_with("malformed_function_call")) {
    reading.Fail("the model stopped with the finish reason \"" +
                 reply.finish_reason + "\"");
  }
}

}  // namespace vectorguard
