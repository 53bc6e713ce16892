#include "target/model_request.h"

#include <utility>

#include "text/strings.h"

namespace vectorguard {

nlohmann::json ModelParameters(const TargetSettings& settings) {
  constexpr int kDefaultMaxTokens = 300;
  nlohmann::json body;
  body["model"] = Trim(settings.model);
  body["max_tokens"] = settings.max_tokens.value_or(kDefaultMaxTokens);
  body["stream"] = settings.stream;
  if (settings.temperature) body["temperature"] = *settings.temperature;
  return body;
}

void ApplyExtraBody(const TargetSettings& settings, nlohmann::json& body) {
  if (settings.extra_body.empty()) return;
  body.merge_patch(ParseWireJson(settings.extra_body).value);
}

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
    // Servers reject a history that holds broken arguments, even their own.
    const bool is_sound = Trim(call.arguments).starts_with('{') &&
                          nlohmann::json::accept(call.arguments);
    item["function"]["arguments"] = is_sound ? call.arguments : "{}";
  }
  return json;
}

nlohmann::json ChatToolsJson(const std::vector<Tool>& tools) {
  nlohmann::json list = nlohmann::json::array();
  for (const Tool& tool : tools) {
    nlohmann::json& item = list.emplace_back();
    item["type"] = "function";
    nlohmann::json& function = item["function"];
    function["name"] = tool.name;
    function["description"] = tool.description;
    function["parameters"] = ToolSchema(tool);
  }
  return list;
}

nlohmann::json ToolSchema(const Tool& tool) {
  nlohmann::json schema = ParseWireJson(tool.parameters).value;
  if (!schema.is_object() || schema.empty()) {
    schema = nlohmann::json::object();
    schema["properties"] = nlohmann::json::object();
  }
  schema.emplace("type", "object");
  return schema;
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

Reply KeepEcho(const Request& request, WireReply reading, Echoes& echoes) {
  NameToolCalls(request, reading.reply);
  if (!reading.reply.tool_calls.empty()) {
    echoes[request.messages.size()] = std::move(reading.echo);
  }
  return std::move(reading.reply);
}

}  // namespace vectorguard
