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

nlohmann::json AnthropicBlocks(const Message& message,
                               const nlohmann::json& echo) {
  nlohmann::json blocks = nlohmann::json::array();
  for (const nlohmann::json& block : ArrayAt(echo, "")) {
    if (StringAt(block, "type").ends_with("thinking")) blocks.push_back(block);
  }
  if (!Trim(message.content).empty()) {
    nlohmann::json& block = blocks.emplace_back();
    block["type"] = "text";
    block["text"] = message.content;
  }
  for (const ToolCall& call : message.tool_calls) {
    nlohmann::json& block = blocks.emplace_back();
    block["type"] = "tool_use";
    block["id"] = call.id;
    block["name"] = call.name;
    block["input"] = ParseWireJson(SoundArguments(call)).value;
  }
  return blocks;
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
      turn["content"] = message.tool_calls.empty()
                            ? nlohmann::json(SpokenText(message))
                            : AnthropicBlocks(message, EchoOf(echoes, i));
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
