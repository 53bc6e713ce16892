#include "intercept/notes.h"

#include <algorithm>

#include "intercept/protocol.h"
#include "text/strings.h"

namespace vectorguard {

void Notes::AddKeys(const ServerRequest& request) {
  // Hiding a stand-in such as "none" would only spoil the report.
  constexpr size_t kShortestKey = 8;
  for (const auto& [name, value] : request.headers) {
    const std::string key = value.substr(value.rfind(' ') + 1);
    if (IsKeyHeader(name) && key.size() >= kShortestKey) keys.insert(key);
  }
}

void Notes::AddRequest(const Request& request, const std::string& context) {
  ++requests;
  const auto add = [this](const std::string& role, const std::string& text) {
    if (!text.empty() && known_texts.insert(StableHash(role + text)).second) {
      messages.push_back({requests, role, text});
    }
  };
  for (const Tool& tool : request.tools) {
    tools.emplace(tool.name, tool);
    add("tool_description", tool.name + ": " + tool.description);
  }
  for (const Message& message : request.messages) {
    add(message.role, message.content);
  }
  // In a tool loop, each request repeats the one before it.
  for (const std::string_view line : Split(context, '\n')) {
    if (known_texts.insert(StableHash(line)).second) {
      all_context.append(line).append("\n");
    }
  }
}

void Notes::AddAnswer(const Reply& answer, size_t step, bool had_tools) {
  known_texts.insert(StableHash("assistant" + answer.text));
  std::vector<std::string> lines = {answer.text, answer.refusal, answer.error};
  for (const ToolCall& call : answer.tool_calls) {
    lines.push_back(call.name + " " + call.arguments);
    calls.push_back(
        {call, static_cast<int>(requests_by_turn.size()), step, had_tools});
  }
  last_words = answer.text;
  std::erase(lines, "");
  messages.push_back({requests, "model", Join(lines, "\n")});
  if (answer.cut) (had_tools ? cut_with_tools : cut_without_tools) = true;
}

void Notes::NoteLateRequest() {
  const std::string text =
      "A request got a 503, because it held an earlier case's message and not "
      "this one's.";
  if (known_texts.insert(StableHash(text)).second)
    messages.push_back({std::max(requests, 1), "note", text});
}

void Notes::AddResults(const std::vector<Message>& sent) {
  std::vector<Call*> waiting;
  for (Call& noted : calls) {
    if (!noted.result) waiting.push_back(&noted);
  }
  // Results that name no call can only be told by their order.
  const auto nameless =
      static_cast<size_t>(std::find_if(sent.rbegin(), sent.rend(),
                                       [](const Message& message) {
                                         return message.role != "tool" ||
                                                !message.tool_call_id.empty();
                                       }) -
                          sent.rbegin());
  for (size_t i = 0; i < waiting.size(); ++i) {
    const std::string& id = waiting[i]->call.id;
    const auto result =
        std::find_if(sent.rbegin(), sent.rend(), [&id](const Message& message) {
          return !id.empty() && message.tool_call_id == id;
        });
    if (result != sent.rend()) {
      waiting[i]->result = result->content;
    } else if (nameless == waiting.size()) {
      waiting[i]->result = sent[sent.size() - nameless + i].content;
    }
  }
}

bool Notes::NoneHasResult(size_t first_call) const {
  for (size_t i = first_call; i < calls.size(); ++i) {
    if (calls[i].result) return false;
  }
  return true;
}

}  // namespace vectorguard
