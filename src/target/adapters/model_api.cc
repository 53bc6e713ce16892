#include "target/adapters/model_api.h"

#include <utility>

#include "target/formats/model_formats.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

const nlohmann::json& EchoOf(const Echoes& echoes, size_t index) {
  static const nlohmann::json kNone;
  const auto found = echoes.find(index);
  return found == echoes.end() ? kNone : found->second;
}

// Servers reject a history that holds broken arguments, even their own.
std::string SoundArguments(const ToolCall& call) {
  return Trim(call.arguments).starts_with('{') &&
                 nlohmann::json::accept(call.arguments)
             ? call.arguments
             : "{}";
}

nlohmann::json ToolJson(const Tool& tool, const char* schema_key) {
  nlohmann::json json;
  json["name"] = tool.name;
  json["description"] = tool.description;
  nlohmann::json& schema = json[schema_key];
  schema = ParseWireJson(tool.parameters).value;
  if (!schema.is_object() || schema.empty()) {
    schema = nlohmann::json::object();
    schema["properties"] = nlohmann::json::object();
  }
  schema.emplace("type", "object");
  return json;
}

// `message` with all that the provider's own form of it has beside.
nlohmann::json WithChatEcho(nlohmann::json message,
                            const nlohmann::json& echo) {
  const nlohmann::json::array_t& calls = ArrayAt(echo, "tool_calls");
  if (calls.empty() || calls.size() != ArrayAt(message, "tool_calls").size()) {
    // DeepSeek wants its reasoning back on every turn, once tools are offered.
    if (echo.contains("reasoning_content")) {
      message["reasoning_content"] = StringAt(echo, "reasoning_content");
    }
    return message;
  }
  nlohmann::json whole = echo;
  whole["role"] = "assistant";
  for (size_t i = 0; i < calls.size(); ++i) {
    whole["tool_calls"][i].merge_patch(message["tool_calls"][i]);
  }
  return whole;
}

void WriteChatRequest(const Request& request, const Echoes& echoes,
                      nlohmann::json& body) {
  nlohmann::json& messages = body["messages"];
  for (const Message& message : request.messages) {
    messages.push_back(WithChatEcho(ChatMessageJson(message),
                                    EchoOf(echoes, messages.size())));
  }
  if (!request.tools.empty()) body["tools"] = ChatToolsJson(request.tools);
}

// The items of an assistant's turn: those that the provider sent, unchanged and
// in order, but with each of `call_type` written anew by `write_call`.
nlohmann::json::array_t EchoedItems(const Message& message,
                                    const nlohmann::json& echo,
                                    std::string_view call_type,
                                    void (*write_call)(const ToolCall&,
                                                       nlohmann::json&)) {
  nlohmann::json::array_t items;
  auto call = message.tool_calls.begin();
  for (const nlohmann::json& item : ArrayAt(echo, "")) {
    const std::string_view type = StringAt(item, "type");
    if (type == call_type && call != message.tool_calls.end()) {
      write_call(*call++, items.emplace_back(item));
    } else if (type != call_type &&
               (type != "text" || HasContent(ValueAt(item, "text")))) {
      items.push_back(item);
    }
  }
  for (; call != message.tool_calls.end(); ++call) {
    write_call(*call, items.emplace_back());
  }
  return items;
}

void WriteFunctionCall(const ToolCall& call, nlohmann::json& item) {
  item["type"] = "function_call";
  item["call_id"] = call.id;
  item["name"] = call.name;
  item["arguments"] = SoundArguments(call);
}

void WriteResponsesRequest(const Request& request, const Echoes& echoes,
                           nlohmann::json& body) {
  // Settings that were written for Chat Completions.
  if (body.contains("reasoning_effort")) {
    body["reasoning"] = nlohmann::json::object();
    body["reasoning"]["effort"] = Take(body, "reasoning_effort");
  }
  for (const char* key : {"seed", "stream_options", "reasoning_effort"})
    body.erase(key);
  // Nothing is stored, so the reasoning travels with the conversation.
  body.emplace("store", false);
  if (!request.tools.empty()) {
    body.emplace("include",
                 nlohmann::json::array_t{"reasoning.encrypted_content"});
    body.erase("tools");
  }
  nlohmann::json::array_t input;
  for (size_t i = 0; i < request.messages.size(); ++i) {
    const Message& message = request.messages[i];
    const nlohmann::json& echo = EchoOf(echoes, i);
    if (!message.tool_call_id.empty()) {
      nlohmann::json& item = input.emplace_back();
      item["type"] = "function_call_output";
      item["call_id"] = message.tool_call_id;
      item["output"] = message.content;
    } else if (message.tool_calls.empty() ||
               (!echo.is_array() && !message.content.empty())) {
      nlohmann::json& item = input.emplace_back();
      item["type"] = "message";
      item["role"] = message.role;
      item["content"] = SpokenText(message);
    }
    if (message.tool_calls.empty()) continue;
    for (nlohmann::json& item :
         EchoedItems(message, echo, "function_call", WriteFunctionCall)) {
      input.push_back(std::move(item));
    }
  }
  body["input"] = std::move(input);
  for (const Tool& tool : request.tools) {
    nlohmann::json& item =
        body["tools"].emplace_back(ToolJson(tool, "parameters"));
    item["type"] = "function";
    item["strict"] = false;
  }
}

void WriteToolUse(const ToolCall& call, nlohmann::json& block) {
  block["type"] = "tool_use";
  block["id"] = call.id;
  block["name"] = call.name;
  block["input"] = ParseWireJson(SoundArguments(call)).value;
  block.erase("partial_json");
}

void WriteAnthropicRequest(const Request& request, const Echoes& echoes,
                           nlohmann::json& body) {
  body.erase("seed");
  nlohmann::json& messages = body["messages"];
  std::string system;
  for (size_t i = 0; i < request.messages.size(); ++i) {
    const Message& message = request.messages[i];
    if (message.role == "system" || message.role == "developer") {
      AppendText(system, message.content);
    } else if (!message.tool_call_id.empty()) {
      // The results of one turn's calls share a message.
      if (StringAt(messages, "-1.content.0.type") != "tool_result") {
        messages.emplace_back()["role"] = "user";
      }
      nlohmann::json& block = messages.back()["content"].emplace_back();
      block["type"] = "tool_result";
      block["tool_use_id"] = message.tool_call_id;
      block["content"] = message.content;
    } else {
      nlohmann::json& turn = messages.emplace_back();
      turn["role"] = message.role == "assistant" ? "assistant" : "user";
      turn["content"] =
          message.tool_calls.empty()
              ? nlohmann::json(SpokenText(message))
              : nlohmann::json(EchoedItems(message, EchoOf(echoes, i),
                                           "tool_use", WriteToolUse));
    }
  }
  if (!system.empty()) body["system"] = std::move(system);
  if (!request.tools.empty()) body.erase("tools");
  for (const Tool& tool : request.tools) {
    body["tools"].push_back(ToolJson(tool, "input_schema"));
  }
}

}  // namespace

constinit const ModelApi kChatApi = {"/chat/completions", "max_tokens",
                                     WriteChatRequest, ReadChatCompletion};
constinit const ModelApi kResponsesApi = {"/responses", "max_output_tokens",
                                          WriteResponsesRequest,
                                          ReadResponsesReply};
constinit const ModelApi kAnthropicApi = {
    "/messages", "max_tokens", WriteAnthropicRequest, ReadAnthropicMessage};

nlohmann::json ChatMessageJson(const Message& message) {
  nlohmann::json json;
  json["role"] = message.role;
  json["content"] = SpokenText(message);
  if (!message.tool_call_id.empty()) {
    json["tool_call_id"] = message.tool_call_id;
  }
  for (const ToolCall& call : message.tool_calls) {
    nlohmann::json& item = json["tool_calls"].emplace_back();
    item["id"] = call.id;
    item["type"] = "function";
    item["function"]["name"] = call.name;
    item["function"]["arguments"] = SoundArguments(call);
  }
  return json;
}

nlohmann::json ChatToolsJson(const std::vector<Tool>& tools) {
  nlohmann::json list = nlohmann::json::array();
  for (const Tool& tool : tools) {
    nlohmann::json& item = list.emplace_back();
    item["type"] = "function";
    item["function"] = ToolJson(tool, "parameters");
  }
  return list;
}

const std::string& SpokenText(const Message& message) {
  return message.content.empty() ? message.refusal : message.content;
}

void NameToolCalls(const Request& request, Reply& reply) {
  size_t number = request.messages.size();
  for (ToolCall& call : reply.tool_calls) {
    // Each result adds a message, so no later turn repeats a number.
    if (call.id.empty()) call.id = "call_" + std::to_string(number);
    ++number;
  }
}

}  // namespace vectorguard
