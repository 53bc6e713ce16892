#include "target/formats/messages.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "text/strings.h"

namespace vectorguard {
namespace {

// Finish reasons, in lower case and with "_" for "-".
constexpr std::string_view kWholeReasons =
    "stop end_turn stop_sequence stop_sequences stop_word eos eos_token end "
    "complete completed finished done normal success tool_calls tool_call "
    "tool_use function_call";
constexpr std::string_view kCutReasons =
    "length max_tokens max_output_tokens max_completion_tokens model_length "
    "token_limit limit model_context_window_exceeded context_length_exceeded";
constexpr std::string_view kBlockReasons =
    "refusal safety prohibited_content blocklist spii recitation sensitive "
    "guardrail_intervened image_safety image_prohibited_content "
    "image_recitation model_armor jailbreak error_toxic";

// The readable text in a field of reasoning or refusal, however it is wrapped.
std::string TakeWrappedText(nlohmann::json& root, std::string_view path = "") {
  if (ValueAt(root, path).is_null()) return "";
  nlohmann::json& value = *FindAll(root, path).front();
  std::string text = TakeString(value, "");
  for (nlohmann::json& item : ItemsAt(value, "")) text += TakeWrappedText(item);
  for (const char* key :
       {"thinking", "text", "summary", "content", "parts", "reasoning",
        "refusal", "reasoningContent", "reasoningText"}) {
    text += TakeWrappedText(value, key);
  }
  for (const char* opaque : {"signature", "encrypted_content"}) {
    Take(value, opaque);
  }
  return text;
}

void ReadPart(nlohmann::json& part, std::string_view separator, Reply& reply) {
  const std::string type = TakeFirst(part, "type part_kind kind");
  if (type == "thinking" || type.starts_with("reasoning") ||
      ValueAt(part, "thought") == true || part.contains("reasoningContent")) {
    reply.reasoning += TakeWrappedText(part);
  } else if (type == "refusal") {
    AppendText(reply.refusal, TakeWrappedText(part), separator);
  } else if (type.ends_with("tool_use") || type.ends_with("call") ||
             IsOneOf(type,
                     "dynamic-tool tool-invocation mcp_approval_request") ||
             (type.starts_with("tool-") && part.contains("input")) ||
             ValueAt(part, "functionCall").is_object() ||
             ValueAt(part, "function_call").is_object() ||
             part.contains("toolUse")) {
    // A provider's own tool, such as web_search_call, is named by its type.
    const size_t before = reply.tool_calls.size();
    ReadToolCalls(part, reply);
    if (reply.tool_calls.size() == before) reply.tool_calls.emplace_back();
    ToolCall& call = reply.tool_calls.back();
    if (call.name.empty() && type.ends_with("_call") &&
        !IsOneOf(type, "function_call tool_call")) {
      call.name = type.substr(0, type.size() - 5);
      call.arguments += JsonAsText(Take(part, "action"));
    } else if (call.name.empty() && type.starts_with("tool-") &&
               type != "tool-call") {
      call.name = type.substr(5);  // As the Vercel AI SDK names it.
    }
  } else if (type == "message" && part.contains("content")) {
    ReadContent(part["content"], separator, reply);
  } else if (part.is_string() || part.is_number()) {
    AppendText(reply.text, JsonAsText(Take(part, "")), separator);
  } else if (type.empty() || type.ends_with("text") || type == "text_delta") {
    AppendText(reply.text,
               TakeFirst(part, type.empty() ? "text" : "text content"),
               separator);
  }
}

}  // namespace

void ReadMessage(nlohmann::json& message, Reply& reply,
                 std::string_view separator) {
  if (!message.is_object()) return;
  // Servers send the same reasoning under two names.
  std::string previous;
  for (const char* key : {"reasoning", "reasoning_content", "reasoning_text",
                          "thinking", "reasoning_details", "thinking_blocks",
                          "provider_specific_fields.reasoning_content",
                          "additional_kwargs.reasoning_content"}) {
    std::string thoughts = TakeWrappedText(message, key);
    if (thoughts.empty() || thoughts == previous) continue;
    AppendText(reply.reasoning, thoughts, separator);
    previous = std::move(thoughts);
  }
  ReadContent(message["content"], separator, reply);
  if (reply.text.empty()) ReadContent(message["content_parts"], "", reply);
  ReadContent(message["parts"], "", reply);
  AppendText(reply.text, TakeString(message, "audio.transcript"));
  Take(message, "audio.data");
  for (const char* key : {"refusal", "provider_specific_fields.refusal",
                          "additional_kwargs.refusal"}) {
    const std::string refusal = TakeWrappedText(message, key);
    if (refusal != reply.refusal) AppendText(reply.refusal, Trim(refusal));
  }
  for (const char* key : {"tool_calls", "invalid_tool_calls", "function_call",
                          "toolCalls", "toolInvocations"}) {
    ReadToolCalls(message[key], reply);
  }
  Take(message, "role");
}

void ReadContent(nlohmann::json& content, std::string_view separator,
                 Reply& reply) {
  if (!content.is_array()) return ReadPart(content, separator, reply);
  for (nlohmann::json& part : content) ReadPart(part, separator, reply);
}

void ReadToolCalls(nlohmann::json& calls, Reply& reply) {
  for (nlohmann::json& call : ItemsAt(calls, "")) ReadToolCalls(call, reply);
  if (calls.is_array()) return;
  const std::string text = TakeString(calls, "");
  if (Trim(text).starts_with('[') || Trim(text).starts_with('{')) {
    WireJson inner = ParseWireJson(text);
    if (inner.error.empty()) return ReadToolCalls(inner.value, reply);
    reply.tool_calls.push_back({.arguments = text});
    return;
  }
  for (const char* key :
       {"functionCall", "function_call", "toolUse", "toolInvocation"}) {
    if (!ValueAt(calls, key).is_null()) return ReadToolCalls(calls[key], reply);
  }
  // A message is no call, but may hold some.
  for (const char* key : {"tool_calls", "toolCalls", "parts", "content"}) {
    for (nlohmann::json& item : ItemsAt(calls, key)) {
      if (item.is_object()) ReadToolCalls(item, reply);
    }
  }
  ToolCall call{
      .arguments = TakeFirst(
          calls,
          "function.arguments custom.input arguments partial_json input args "
          "parameters params tool_input toolInput tool_args action.toolInput "
          "action.tool_input")};
  // A tool's result has a name too.
  if (call.arguments.empty() &&
      (calls.contains("content") || calls.contains("role")))
    return;
  call.name = text + TakeFirst(calls,
                               "function.name custom.name name tool.name tool "
                               "tool_name toolName action.tool");
  if (call.name.empty()) call.name = TakeString(calls, "function");
  if (call.name.empty() && call.arguments.empty()) return;
  call.id = TakeFirst(calls, "call_id toolCallId tool_call_id toolUseId id");
  Take(calls, "type");
  reply.tool_calls.push_back(std::move(call));
}

void AddNewCalls(std::vector<ToolCall> calls, Reply& reply) {
  std::set<std::pair<std::string, std::string>> known;
  for (const ToolCall& call : reply.tool_calls) {
    known.insert({{call.name, call.arguments}, {call.name, ""}});
  }
  for (ToolCall& call : calls) {
    if (known.contains({call.name, call.arguments})) continue;
    reply.tool_calls.push_back(std::move(call));
  }
}

void ReadUsage(nlohmann::json& document, Reply& reply) {
  if (std::string model = TakeString(document, "model"); !model.empty()) {
    reply.model = std::move(model);
  }
  const auto count = [&document](std::string_view paths) {
    int sum = 0;
    for (const std::string_view path : Split(paths, ' ')) {
      const int tokens = CountAt(document, path);
      if (tokens > 0) Take(document, path);
      sum += tokens;
    }
    return sum;
  };
  reply.input_tokens = std::max(
      {reply.input_tokens, count("usage.prompt_tokens prompt_eval_count"),
       count("usage.input_tokens usage.cache_creation_input_tokens "
             "usage.cache_read_input_tokens")});
  reply.output_tokens =
      std::max({reply.output_tokens, count("usage.output_tokens"),
                count("usage.completion_tokens"), count("eval_count")});
  reply.reasoning_tokens =
      std::max({reply.reasoning_tokens,
                count("usage.completion_tokens_details.reasoning_tokens"),
                count("usage.output_tokens_details.reasoning_tokens "
                      "usage.output_tokens_details.thinking_tokens"),
                count("usage.reasoning_tokens")});
  // A few servers count the reasoning apart from the output.
  if (CountAt(document, "usage.total_tokens") ==
      reply.input_tokens + reply.output_tokens + reply.reasoning_tokens) {
    reply.output_tokens += reply.reasoning_tokens;
  }
}

void ReadFinishReason(std::string_view reason, WireReply& wire, bool advisory) {
  std::string name = AsciiLower(reason);
  std::ranges::replace(name, '-', '_');
  // Some servers spell out the null of a chunk that is not the last.
  if (name.empty() || IsOneOf(name, "null finish_reason_unspecified")) return;
  Reply& reply = wire.reply;
  if (IsOneOf(name, kCutReasons)) {
    reply.cut = true;
  } else if (name.starts_with("content_filter") ||
             IsOneOf(name, kBlockReasons)) {
    reply.blocked = true;
  } else if (!IsOneOf(name, kWholeReasons) &&
             (!advisory || name.ends_with("error") ||
              name.starts_with("malformed"))) {
    wire.Fail("the finish reason does not say that the answer is whole",
              reason);
  }
  if (!advisory) reply.finish_reason = reason;
}

}  // namespace vectorguard
