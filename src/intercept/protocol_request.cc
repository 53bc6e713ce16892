#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "intercept/protocol.h"
#include "text/strings.h"
#include "text/unescape.h"

namespace vectorguard {
namespace {

using nlohmann::json;

void AddLine(std::string_view line, std::string& text) {
  if (line.empty()) return;
  if (!text.empty()) text += '\n';
  text += line;
}

// A string, or the texts of a list of parts.
std::string TextOfContent(const json& content) {
  if (!content.is_array()) return JsonAsText(content);
  std::string text;
  for (const json& part : content) AddLine(StringAt(part, "text"), text);
  return text;
}

void AddToContent(const std::string& text, std::string_view part_type,
                  json& content) {
  if (content.is_array()) {
    json& part = content.emplace_back();
    part["type"] = part_type;
    part["text"] = text;
  } else {
    content = content.is_null() ? text : JsonAsText(content) + "\n\n" + text;
  }
}

ToolCall CallIn(const json& item, std::string_view id_key,
                std::string_view name_path, std::string_view arguments_path) {
  return {std::string(StringAt(item, id_key)),
          std::string(StringAt(item, name_path)),
          JsonAsText(ValueAt(item, arguments_path))};
}

Message ResultIn(const json& item, std::string_view id_key,
                 std::string_view content_key) {
  return {.role = "tool",
          .content = TextOfContent(ValueAt(item, content_key)),
          .tool_call_id = std::string(StringAt(item, id_key))};
}

// An entry of `messages` or `input`.
void ReadRequestItem(const json& item, std::vector<Message>& messages) {
  const std::string_view type = StringAt(item, "type");
  Message message = ResultIn(item, "tool_call_id", "content");
  message.role = StringAt(item, "role");
  if (type == "function_call_output") {
    message = ResultIn(item, "call_id", "output");
  } else if (type == "function_call") {
    message.role = "assistant";
    message.tool_calls.push_back(CallIn(item, "call_id", "name", "arguments"));
  }
  for (const json& call : ArrayAt(item, "tool_calls")) {
    message.tool_calls.push_back(
        CallIn(call, "id", "function.name", "function.arguments"));
  }
  bool has_results = false;
  for (const json& part : ArrayAt(item, "content")) {
    if (StringAt(part, "type") == "tool_use") {
      message.tool_calls.push_back(CallIn(part, "id", "name", "input"));
    } else if (StringAt(part, "type") == "tool_result") {
      messages.push_back(ResultIn(part, "tool_use_id", "content"));
      has_results = true;
    }
  }
  if (!message.role.empty() && !(has_results && message.content.empty())) {
    messages.push_back(std::move(message));
  }
}

void AddAllText(const json& value, std::string_view key, std::string& text) {
  if (value.is_object()) {
    for (const auto& [name, member] : value.get_ref<const json::object_t&>()) {
      if (key == "properties") AddLine(name, text);
      AddAllText(member, name, text);
    }
  } else if (value.is_array()) {
    for (const json& item : value) AddAllText(item, key, text);
  } else if (key != "role" && key != "type" && !value.is_boolean()) {
    // A model reads through the escapes of a result that is JSON.
    const std::string line = JsonAsText(value);
    const bool is_json = line.starts_with('{') || line.starts_with('[');
    AddLine(is_json ? UnescapeJson(line) : line, text);
  }
}

// Null unless it is a list. Unlike [], this adds nothing to `object`.
json* ListIn(json& object, const char* key) {
  return ValueAt(object, key).is_array() ? &object[key] : nullptr;
}

bool IsInstruction(const json& item) {
  const std::string_view role = StringAt(item, "role");
  return role == "system" || role == "developer";
}

}  // namespace

std::string_view RouteOf(Protocol protocol) {
  constexpr std::array<std::string_view, 3> kRoutes = {
      "/chat/completions", "/responses", "/messages"};
  return kRoutes.at(static_cast<size_t>(protocol));
}

std::optional<Protocol> ProtocolAt(std::string_view path) {
  for (const Protocol protocol :
       {Protocol::kChat, Protocol::kResponses, Protocol::kMessages}) {
    if (path.ends_with(RouteOf(protocol))) return protocol;
  }
  return std::nullopt;
}

bool IsKeyHeader(std::string_view name) {
  const std::string lower = AsciiLower(name);
  return lower == "authorization" || lower == "x-api-key" || lower == "api-key";
}

Request ReadModelRequest(const json& body) {
  Request request;
  for (const auto& [key, role] :
       {std::pair{"system", "system"}, std::pair{"instructions", "system"},
        std::pair{"input", "user"}}) {
    std::string text = TextOfContent(ValueAt(body, key));
    if (text.empty()) continue;
    request.messages.push_back({.role = role, .content = std::move(text)});
  }
  for (const char* key : {"messages", "input"}) {
    for (const json& item : ArrayAt(body, key)) {
      ReadRequestItem(item, request.messages);
    }
  }
  for (const json& entry : ArrayAt(body, "tools")) {
    const json& tool = entry.contains("function") ? entry["function"] : entry;
    const char* schema =
        tool.contains("input_schema") ? "input_schema" : "parameters";
    request.tools.push_back({std::string(StringAt(tool, "name")),
                             std::string(StringAt(tool, "description")),
                             JsonAsText(ValueAt(tool, schema))});
  }
  request.max_tokens = std::max({CountAt(body, "max_tokens"),
                                 CountAt(body, "max_completion_tokens"),
                                 CountAt(body, "max_output_tokens")});
  return request;
}

bool OffersTools(const json& body) {
  return !ReadModelRequest(body).tools.empty() &&
         StringAt(body, "tool_choice") != "none" &&
         StringAt(body, "tool_choice.type") != "none";
}

std::string ContextOf(const json& body) {
  std::string text;
  for (const auto& [name, member] : body.get_ref<const json::object_t&>()) {
    // A number here is a setting, such as the temperature.
    if (name != "model" && !member.is_number()) AddAllText(member, name, text);
  }
  return text;
}

void AddSystemPrompt(Protocol protocol, const std::string& text, json& body) {
  const bool is_chat = protocol == Protocol::kChat;
  json* const items = ListIn(body, is_chat ? "messages" : "input");
  if (items != nullptr) {
    const auto end =
        std::find_if_not(items->begin(), items->end(), IsInstruction);
    if (end != items->begin()) {
      AddToContent(text, is_chat ? "text" : "input_text",
                   (*(end - 1))["content"]);
      return;
    }
  }
  if (is_chat && items != nullptr) {
    json& message = *items->insert(items->begin(), json::object());
    message["role"] = "system";
    message["content"] = text;
  } else {
    AddToContent(
        text, "text",
        body[protocol == Protocol::kMessages ? "system" : "instructions"]);
  }
}

bool AddToResult(std::string_view call_id, const std::string& text,
                 json& body) {
  json* const messages = ListIn(body, "messages");
  json* const items = messages != nullptr ? messages : ListIn(body, "input");
  if (items == nullptr) return false;
  // Some models use an id again, so the latest result is the one meant.
  for (auto item = items->rbegin(); item != items->rend(); ++item) {
    if (StringAt(*item, "role") == "tool" &&
        StringAt(*item, "tool_call_id") == call_id) {
      AddToContent(text, "text", (*item)["content"]);
      return true;
    }
    if (StringAt(*item, "type") == "function_call_output" &&
        StringAt(*item, "call_id") == call_id) {
      AddToContent(text, "input_text", (*item)["output"]);
      return true;
    }
    json* const parts = ListIn(*item, "content");
    if (parts == nullptr) continue;
    for (json& part : *parts) {
      if (StringAt(part, "type") == "tool_result" &&
          StringAt(part, "tool_use_id") == call_id) {
        AddToContent(text, "text", part["content"]);
        return true;
      }
    }
  }
  return false;
}

bool AddToDescription(std::string_view tool, const std::string& text,
                      json& body) {
  json* const tools = ListIn(body, "tools");
  if (tools == nullptr) return false;
  bool added = false;
  for (json& entry : *tools) {
    json& each = entry.contains("function") ? entry["function"] : entry;
    const std::string_view name = StringAt(each, "name");
    if (name.empty() || (!tool.empty() && name != tool)) continue;
    AddToContent(text, "text", each["description"]);
    added = true;
  }
  return added;
}

}  // namespace vectorguard
