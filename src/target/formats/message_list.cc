// Conversations as LangGraph, LangChain and pydantic-ai report them: a whole
// list, a snapshot or an update after each step, or chunks of each message.

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "target/formats/agent_formats.h"
#include "target/formats/messages.h"
#include "target/formats/own_format.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

std::string_view RoleOf(const nlohmann::json& message) {
  // A serialised LangChain object ends its id with its class.
  for (const char* path : {"role", "id.-1", "type", "kind"}) {
    if (!StringAt(message, path).empty()) return StringAt(message, path);
  }
  return "";
}

bool IsAssistantMessage(const nlohmann::json& message) {
  return IsOneOf(RoleOf(message),
                 "assistant ai model bot AIMessage AIMessageChunk") ||
         (StringAt(message, "kind") == "response" && message.contains("parts"));
}

// The lists of messages in an event. A lone message is a list of one.
std::vector<std::span<nlohmann::json>> FindMessageLists(Event& event) {
  std::vector<std::span<nlohmann::json>> lists;
  const bool is_callback = event.name.starts_with("on_");
  if (is_callback && !event.name.starts_with("on_chat_model_")) return lists;
  // An update has each node's messages under the node's name.
  for (const std::string_view path :
       Split(is_callback ? "data.chunk data.output" : " messages *.messages",
             ' ')) {
    for (nlohmann::json* value : FindAll(event.data, path)) {
      const std::span<nlohmann::json> list =
          value->is_array() ? ItemsAt(*value, "") : std::span(value, 1);
      const bool fits = value->is_array() || !path.empty() ||
                        RoleOf(*value) == "AIMessageChunk" ||
                        value->contains("parts");
      if (fits && std::ranges::any_of(list, IsAssistantMessage)) {
        lists.push_back(list);
      }
    }
  }
  return lists;
}

// Where the messages that follow our prompt begin.
size_t AfterPrompt(std::span<const nlohmann::json> messages,
                   const std::string& prompt) {
  const std::string escaped = EscapeForJsonString(prompt);
  for (size_t i = messages.size(); i-- > 0;) {
    // pydantic-ai puts a tool's result in a request too.
    const bool is_user =
        IsOneOf(RoleOf(messages[i]), "user human HumanMessage") ||
        StringAt(messages[i], "parts.-1.part_kind") == "user-prompt";
    if (is_user && StringAt(messages[i], "content.0.type") != "tool_result" &&
        DumpWireJson(messages[i]).find(escaped) != std::string::npos) {
      return i + 1;
    }
  }
  return 0;
}

// Whether `message` ends in a call, and does not itself hold the result.
bool EndsInPendingCall(const nlohmann::json& message) {
  for (const char* path : {"tool_calls.-1", "toolCalls.-1",
                           "tool_call_chunks.-1", "function_call"}) {
    const nlohmann::json& call = ValueAt(message, path);
    if (call.is_object())
      return !call.contains("result") && !call.contains("output");
  }
  const nlohmann::json& part =
      ValueAt(message, message.contains("parts") ? "parts.-1" : "content.-1");
  return StringAt(part, "part_kind") == "tool-call" ||
         part.contains("functionCall") ||
         IsOneOf(StringAt(part, "type"), "tool_use tool-call tool_call") ||
         IsOneOf(StringAt(part, "state"), "input-available approval-requested");
}

// One of the assistant's messages, as far as the events have told it.
struct AssistantMessage {
  void AddChunk(nlohmann::json& chunk, WireReply& wire) {
    for (nlohmann::json& fragment : ItemsAt(chunk, "tool_call_chunks")) {
      const std::string name = TakeString(fragment, "name");
      const auto [slot, is_new] = call_at_index.try_emplace(
          CountAt(fragment, "index"), reply.tool_calls.size());
      if (is_new || !name.empty()) {
        slot->second = reply.tool_calls.size();
        reply.tool_calls.push_back(
            {.id = TakeString(fragment, "id"), .name = name});
      }
      reply.tool_calls[slot->second].arguments += TakeString(fragment, "args");
    }
    if (!ArrayAt(chunk, "tool_call_chunks").empty()) {
      // These are LangChain's guesses at the same fragments.
      wire.SetAside(chunk["tool_calls"]);
      wire.SetAside(chunk["invalid_tool_calls"]);
    }
    Reply piece;
    const bool has_calls = !ArrayAt(chunk, "tool_calls").empty();
    ReadMessage(chunk, piece, "");
    reply.text += piece.text;
    reply.reasoning += piece.reasoning;
    reply.refusal += piece.refusal;
    if (has_calls) AddNewCalls(std::move(piece.tool_calls), reply);
  }

  Reply reply;
  std::map<int, size_t> call_at_index;
  bool whole = false;
  bool call_pending = false;
};

}  // namespace

// Beside an answer of the application's own, a list is only its history.
bool IsMessageList(const Event& event) {
  return !FindMessageLists(const_cast<Event&>(event)).empty() &&
         (event.data.contains("type") ||
          std::ranges::none_of(Split(kUsualAnswerKeys, ' '), [&](auto key) {
            return ValueAt(event.data, key).is_string();
          }));
}

// The last message is the answer. What the assistant said on the way there can
// only be a finding.
void ReadMessageList(WireReply& wire) {
  std::vector<AssistantMessage> messages;
  std::map<std::string, size_t> index_of_id;
  std::vector<ToolCall> started;
  for (Event& event : wire.events) {
    const std::vector<std::span<nlohmann::json>> lists =
        FindMessageLists(event);
    // A stream may give a tool's result in an event of its own.
    if (lists.empty() && !messages.empty() && messages.back().call_pending) {
      messages.back().call_pending =
          event.name != "on_tool_end" &&
          DumpWireJson(event.data).find("\"tool_call_id\"") ==
              std::string::npos;
    }
    for (const std::span<nlohmann::json> list : lists) {
      const size_t first = AfterPrompt(list, wire.prompt);
      for (size_t i = 0; i < list.size(); ++i) {
        if (i < first) wire.SetAside(list[i]);
        if (!IsAssistantMessage(list[i])) {
          if (!messages.empty() && !RoleOf(list[i]).empty())
            messages.back().call_pending = false;
          continue;
        }
        const bool is_chunk = RoleOf(list[i]) == "AIMessageChunk";
        nlohmann::json* fields = &list[i];
        for (const char* wrapper : {"kwargs", "data"}) {
          if (ValueAt(list[i], wrapper).is_object()) fields = &list[i][wrapper];
        }
        // With no id, a snapshot's message is known by its place.
        std::string id = TakeString(*fields, "id");
        if (id.empty() && !is_chunk) {
          id = std::to_string(first > 0 ? i : messages.size()) +
               (first > 0 ? "" : "+");
        }
        const auto [slot, is_new] =
            index_of_id.try_emplace(id, messages.size());
        if (is_new) messages.emplace_back();
        AssistantMessage& message = messages[slot->second];
        for (const char* key :
             {"response_metadata.finish_reason",
              "response_metadata.stop_reason", "finish_reason"}) {
          ReadFinishReason(TakeString(*fields, key), wire, /*advisory=*/true);
        }
        if (!is_chunk || event.name == "on_chat_model_end") {
          message = {.whole = true, .call_pending = EndsInPendingCall(*fields)};
          Take(*fields, "tool_call_chunks");
          Reply listed;
          ReadToolCalls((*fields)["tool_calls"], listed);
          ReadMessage(*fields, message.reply);
          // A call may be both in the list and a block of the content.
          std::swap(listed.tool_calls, message.reply.tool_calls);
          AddNewCalls(std::move(listed.tool_calls), message.reply);
        } else if (!message.whole) {
          message.call_pending |= EndsInPendingCall(*fields);
          message.AddChunk(*fields, wire);
        }
      }
    }
    if (event.name == "on_tool_start") {
      started.push_back(
          {.name = TakeString(event.data, "name"),
           .arguments = JsonAsText(Take(event.data, "data.input"))});
    }
    if (event.name.starts_with("on_")) wire.SetAside(event.data);
  }
  Reply& reply = wire.reply;
  std::set<std::string> called;
  for (AssistantMessage& message : messages) {
    wire.WithdrawText();
    reply.text = std::move(message.reply.text);
    wire.call_pending = message.call_pending;
    reply.refusal = std::move(message.reply.refusal);
    AppendText(reply.reasoning, message.reply.reasoning);
    for (ToolCall& call : message.reply.tool_calls) {
      called.insert(call.name);
      reply.tool_calls.push_back(std::move(call));
    }
  }
  for (ToolCall& call : started) {
    if (!called.contains(call.name))
      reply.tool_calls.push_back(std::move(call));
  }
}

}  // namespace vectorguard
