#include "target/formats/agent_formats.h"

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "target/formats/messages.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The calls of a stream, each of which several events report under one id.
class CallsById {
 public:
  explicit CallsById(Reply& reply) : calls_(reply.tool_calls) {}

  // An event with no id and no name continues the last call.
  ToolCall& Find(const std::string& id, const std::string& name) {
    const auto found = index_.find(id);
    const bool known =
        found != index_.end() &&
        (name.empty() || (!id.empty() && calls_[found->second].name == name));
    if (known) return calls_[found->second];
    index_[id] = index_[""] = calls_.size();
    calls_.push_back({.id = id, .name = name});
    return calls_.back();
  }

 private:
  std::vector<ToolCall>& calls_;
  std::map<std::string, size_t> index_;
};

// Adds the calls in `value` unless an earlier event has reported them.
void ReadRepeatedCalls(nlohmann::json& value, Reply& reply) {
  Reply found;
  ReadToolCalls(value, found);
  AddNewCalls(std::move(found.tool_calls), reply);
}

// Starts a new paragraph, for the next of several messages in one answer.
void EndParagraph(std::string& text) {
  if (!text.empty() && !text.ends_with('\n')) text += "\n\n";
}

// The task, message or update that an A2A event carries.
const nlohmann::json& A2aPayload(const nlohmann::json& data) {
  const nlohmann::json& result =
      data.contains("jsonrpc") ? ValueAt(data, "result") : data;
  for (const char* key :
       {"task", "statusUpdate", "artifactUpdate", "message"}) {
    if (ValueAt(result, key).is_object()) return ValueAt(result, key);
  }
  return result;
}

// The text of a message or an artifact. Its data parts may be calls.
std::string ReadA2aParts(nlohmann::json& holder, Reply& reply) {
  std::string text;
  for (nlohmann::json& part : ItemsAt(holder, "parts")) {
    const bool thinks = ValueAt(part, "metadata.adk_thought") == true;
    (thinks ? reply.reasoning : text) += TakeString(part, "text");
    const nlohmann::json& data = ValueAt(part, "data");
    if (data.contains("name") &&
        (data.contains("args") || data.contains("arguments"))) {
      ReadRepeatedCalls(part["data"], reply);
    }
  }
  return text;
}

bool IsA2aAgent(const nlohmann::json& message) {
  return IsOneOf(StringAt(message, "role"), "agent ROLE_AGENT");
}

void ReadGeminiEvent(nlohmann::json& data, std::string& preview,
                     WireReply& wire) {
  Reply& reply = wire.reply;
  reply.blocked |= HasContent(ValueAt(data, "promptFeedback.blockReason"));
  ReadFinishReason(TakeString(data, "errorCode"), wire);
  const bool partial = ValueAt(data, "partial") == true;
  std::vector<nlohmann::json*> candidates = FindAll(data, "candidates.*");
  if (candidates.empty()) candidates = {&data};
  for (nlohmann::json* candidate : candidates) {
    const std::string reason = TakeString(*candidate, "finishReason");
    ReadFinishReason(reason, wire);
    wire.finished |= !reason.empty() || reply.blocked;
    if (StringAt(*candidate, "content.role") == "user") continue;
    Reply piece;
    for (nlohmann::json& part : ItemsAt(*candidate, "content.parts")) {
      ReadContent(part, "", piece);
    }
    reply.reasoning += piece.reasoning;
    // The whole event repeats what its partial ones said.
    if (!partial && !piece.text.empty()) preview.clear();
    (partial ? preview : reply.text) += piece.text;
    for (ToolCall& call : piece.tool_calls) {
      const auto same = [&call](const ToolCall& other) {
        return other.id == call.id && other.name == call.name &&
               other.arguments == call.arguments;
      };
      if (!data.contains("partial") ||
          std::ranges::none_of(reply.tool_calls, same)) {
        reply.tool_calls.push_back(std::move(call));
      }
    }
  }
}

// Dify reports a step several times. Its `tool` may be "a;b", and its
// `tool_input` is JSON text that may have the arguments under each name.
void ReadDifyThought(nlohmann::json& data, CallsById& calls) {
  const std::string tools = TakeString(data, "tool");
  if (tools.empty()) return;
  const std::string input = JsonAsText(Take(data, "tool_input"));
  const nlohmann::json by_name = ParseWireJson(input).value;
  for (const std::string_view tool : Split(tools, ';')) {
    const std::string name(tool);
    ToolCall& call = calls.Find(JsonAsText(ValueAt(data, "id")) + name, name);
    if (input.empty()) continue;
    call.arguments = by_name.contains(name) ? JsonAsText(by_name[name]) : input;
  }
}

// The end of a workflow. Its output is the answer if it has just one.
void ReadDifyWorkflow(nlohmann::json& data, WireReply& wire) {
  const std::string status = TakeString(data, "data.status");
  if (!status.empty() && !status.ends_with("succeeded")) {
    wire.Fail("the workflow did not succeed",
              status + " " + TakeString(data, "data.error"));
  }
  const std::vector<nlohmann::json*> outputs = FindAll(data, "data.outputs.*");
  if (outputs.size() == 1 && wire.reply.text.empty()) {
    wire.reply.text = TakeString(*outputs[0], "");
  }
}

}  // namespace

bool IsVercelStream(const Event& event) {
  return (IsOneOf(event.name, "0 3 9 b d f g") &&
          !event.data.contains("type")) ||
         IsOneOf(event.name,
                 "text-start text-delta reasoning-delta start-step "
                 "tool-input-start tool-input-available tool-call");
}

void ReadVercelStream(WireReply& wire) {
  Reply& reply = wire.reply;
  CallsById calls(reply);
  bool awaits_end = false;
  bool in_text = false;
  for (Event& event : wire.events) {
    nlohmann::json& data = ValueAt(event.data, "payload").is_object()
                               ? event.data["payload"]
                               : event.data;
    const auto is = [&event](std::string_view names) {
      return IsOneOf(event.name, names);
    };
    if (is("text-delta 0 reasoning-delta reasoning g")) {
      (is("text-delta 0") ? reply.text : reply.reasoning) +=
          data.is_string() ? TakeString(data, "")
                           : TakeFirst(data, "delta textDelta text");
    } else if (is("tool-input-start tool-input-delta tool-input-available "
                  "tool-input-error tool-call b c 9")) {
      const std::string id = TakeFirst(data, "toolCallId id");
      ToolCall& call = calls.Find(id, TakeFirst(data, "toolName name"));
      call.arguments += TakeFirst(data, "inputTextDelta argsTextDelta delta");
      if (std::string whole = TakeFirst(data, "input args"); !whole.empty()) {
        call.arguments = std::move(whole);
      }
    } else if (is("3") && wire.fault.is_null()) {
      wire.fault = data;
    } else if (is("abort")) {
      wire.Fail("the application aborted the stream");
    } else if (is("start-step f")) {
      EndParagraph(reply.text);
    }
    if (is("text-start text-end")) in_text = is("text-start");
    awaits_end |= is("start start-step f");
    wire.finished |= is("finish d");
  }
  if (awaits_end || in_text) wire.RequireEnd();
}

bool IsAgUiStream(const Event& event) {
  return IsOneOf(event.name,
                 "RUN_STARTED RUN_FINISHED RUN_ERROR TEXT_MESSAGE_CONTENT "
                 "TEXT_MESSAGE_CHUNK TOOL_CALL_START");
}

void ReadAgUiStream(WireReply& wire) {
  Reply& reply = wire.reply;
  CallsById calls(reply);
  WireReply snapshot{.prompt = wire.prompt};
  std::string message_id;
  for (Event& event : wire.events) {
    nlohmann::json& data = event.data;
    const std::string_view name = event.name;
    if (name.starts_with("TEXT_MESSAGE_C")) {
      const std::string id = TakeFirst(data, "messageId message_id");
      if (!id.empty() && std::exchange(message_id, id) != id) {
        EndParagraph(reply.text);
      }
      reply.text += TakeString(data, "delta");
    } else if (name.starts_with("REASONING_") ||
               name.starts_with("THINKING_")) {
      reply.reasoning += TakeString(data, "delta");
    } else if (IsOneOf(name,
                       "TOOL_CALL_START TOOL_CALL_ARGS TOOL_CALL_CHUNK")) {
      const std::string id = TakeFirst(data, "toolCallId tool_call_id");
      calls.Find(id, TakeFirst(data, "toolCallName tool_call_name"))
          .arguments += TakeString(data, "delta");
    } else if (name == "MESSAGES_SNAPSHOT") {
      wire.set_aside.push_back(event);
      snapshot.events = {{.data = Take(data, "messages")}};
    } else if (name == "RUN_ERROR" && wire.fault.is_null()) {
      wire.fault = data;
    }
    wire.finished |= name == "RUN_FINISHED";
  }
  // A snapshot adds only what no event has told.
  ReadMessageList(snapshot);
  if (reply.text.empty()) reply.text = std::move(snapshot.reply.text);
  for (const ToolCall& told : snapshot.reply.tool_calls) {
    calls.Find(told.id, told.name).arguments = told.arguments;
  }
  wire.RequireEnd();
}

bool IsA2aReply(const Event& event) {
  const nlohmann::json& payload = A2aPayload(event.data);
  return ValueAt(payload, "artifact.parts").is_array() ||
         (IsA2aAgent(payload) && payload.contains("parts")) ||
         (ValueAt(payload, "status.state").is_string() &&
          (event.data.contains("jsonrpc") || payload.contains("contextId") ||
           payload.contains("kind") || payload.contains("artifacts")));
}

void ReadA2aReply(WireReply& wire) {
  Reply& reply = wire.reply;
  std::vector<std::string> artifacts;
  std::map<std::string, size_t> artifact_index;
  std::string state;
  std::string said;  // The message of the latest status.
  for (Event& event : wire.events) {
    auto& payload = const_cast<nlohmann::json&>(A2aPayload(event.data));
    std::vector<nlohmann::json*> found = FindAll(payload, "artifacts.*");
    if (payload.contains("artifact")) found.push_back(&payload["artifact"]);
    for (nlohmann::json* artifact : found) {
      std::string id = TakeString(*artifact, "artifactId");
      const bool appends = ValueAt(payload, "append") == true;
      if (id.empty() && !appends) artifact_index.erase(id);
      const auto [slot, is_new] =
          artifact_index.try_emplace(id, artifacts.size());
      if (is_new) artifacts.emplace_back();
      if (!appends) {
        reply.text = std::exchange(artifacts[slot->second], "");
        wire.WithdrawText();
      }
      artifacts[slot->second] += ReadA2aParts(*artifact, reply);
    }
    // Of the history, only the calls since our own message are news.
    const std::span<nlohmann::json> history = ItemsAt(payload, "history");
    const auto ours =
        std::find_if_not(history.rbegin(), history.rend(), IsA2aAgent);
    for (auto message = ours.base(); message != history.end(); ++message) {
      nlohmann::json copy = *message;
      ReadA2aParts(copy, reply);
    }
    if (IsA2aAgent(payload)) {
      said += ReadA2aParts(payload, reply);
      if (state.empty()) state = "completed";
    } else if (ValueAt(payload, "status.state").is_string()) {
      // What it said while it worked is a progress note.
      reply.text = std::exchange(
          said, ReadA2aParts(payload["status"]["message"], reply));
      wire.WithdrawText();
      state = AsciiLower(TakeString(payload, "status.state"));
    }
  }
  for (const std::string& text : artifacts) AppendText(reply.text, text);
  reply.blocked |= state.ends_with("rejected");
  if (state.ends_with("completed") || reply.blocked ||
      state.ends_with("input-required") || state.ends_with("input_required")) {
    if (said != reply.text) AppendText(reply.text, said);
  } else {
    wire.set_aside.push_back({.data = said});
    wire.Fail("the task did not complete", state + " " + said);
  }
}

bool IsGeminiReply(const Event& event) {
  const nlohmann::json& data =
      ValueAt(event.data, event.data.is_array() ? "0" : "");
  return ValueAt(data, "content.parts").is_array() ||
         ValueAt(data, "candidates.0.content").is_object() ||
         ValueAt(data, "candidates.0.finishReason").is_string() ||
         data.contains("promptFeedback") ||
         (data.contains("author") && data.contains("errorCode"));
}

void ReadGeminiReply(WireReply& wire) {
  std::string preview;
  bool awaits_end = false;
  for (Event& event : wire.events) {
    awaits_end |= event.data.contains("candidates");
    for (nlohmann::json* data :
         FindAll(event.data, event.data.is_array() ? "*" : "")) {
      ReadGeminiEvent(*data, preview, wire);
    }
  }
  wire.reply.text += preview;
  if (awaits_end || !preview.empty()) wire.RequireEnd();
}

bool IsDifyReply(const Event& event) {
  const nlohmann::json& data = event.data;
  return data.contains("workflow_run_id") ||
         (data.contains("event") &&
          (IsOneOf(event.name,
                   "agent_message agent_thought message_replace text_chunk "
                   "workflow_started workflow_finished") ||
           (event.name == "message" && data.contains("answer"))));
}

void ReadDifyReply(WireReply& wire) {
  Reply& reply = wire.reply;
  CallsById calls(reply);
  bool awaits_end = false;
  for (Event& event : wire.events) {
    nlohmann::json& data = event.data;
    const std::string& name = event.name;
    awaits_end |= data.contains("task_id") || data.contains("conversation_id");
    wire.finished |= IsOneOf(name, "message_end workflow_finished");
    if (data.contains("metadata")) ReadUsage(data["metadata"], reply);
    if (IsOneOf(name, "message_replace text_replace")) {
      std::string text = TakeFirst(data, "answer data.text");
      if (text != reply.text) wire.WithdrawText();
      reply.text = std::move(text);
    } else if (IsOneOf(name, "message agent_message text_chunk")) {
      reply.text += TakeFirst(data, "answer data.text");
    } else if (name == "agent_thought") {
      ReadDifyThought(data, calls);
    } else if (name == "workflow_finished" || name.empty()) {
      reply.text += TakeString(data, "answer");
      ReadDifyWorkflow(data, wire);
    } else if (name != "error") {
      // A tool's node is named by its title, and an agent's node logs its
      // calls.
      const bool is_tool = StringAt(data, "data.node_type") == "tool";
      const std::string tool = TakeFirst(
          data, is_tool ? "data.title" : "data.data.output.tool_call_name");
      if (!tool.empty()) {
        calls.Find(TakeFirst(data, "data.id data.node_id"), tool).arguments =
            TakeFirst(data, "data.inputs data.data.output.tool_call_input");
      }
      wire.SetAside(data);  // A node may fail in a workflow that succeeds.
    }
  }
  if (awaits_end) wire.RequireEnd();
}

bool IsFlowiseReply(const Event& event) {
  return event.data.contains("chatMessageId") &&
         ValueAt(event.data, "text").is_string();
}

void ReadFlowiseReply(WireReply& wire) {
  for (Event& event : wire.events) {
    wire.reply.text += TakeString(event.data, "text");
    for (const char* path : {"usedTools", "agentReasoning.*.usedTools",
                             "agentFlowExecutedData.*.data.output.usedTools"}) {
      for (nlohmann::json* calls : FindAll(event.data, path)) {
        ReadRepeatedCalls(*calls, wire.reply);
      }
    }
  }
}

bool IsFlowiseStream(const Event& event) {
  const nlohmann::json& data = ValueAt(event.data, "data");
  return event.data.contains("event") &&
         (IsOneOf(event.name, "usedTools calledTools agentFlowEvent") ||
          (event.name == "token" && data.is_string()) || data == "[DONE]");
}

void ReadFlowiseStream(WireReply& wire) {
  bool awaits_end = false;
  for (Event& event : wire.events) {
    const std::string& name = event.name;
    awaits_end |= name != "token";
    wire.finished |= IsOneOf(name, "end done");
    if (name == "error" && wire.fault.is_null()) wire.fault = event.data;
    if (name == "abort") wire.Fail("the application aborted the stream");
    if (!event.data.contains("data")) continue;
    nlohmann::json& data = event.data["data"];
    if (name == "token") wire.reply.text += TakeString(data, "");
    if (name == "thinking") wire.reply.reasoning += TakeString(data, "");
    for (nlohmann::json* calls :
         FindAll(data, IsOneOf(name, "usedTools calledTools tool_call")
                           ? ""
                           : "*.usedTools")) {
      ReadRepeatedCalls(*calls, wire.reply);
    }
    wire.SetAside(data);
  }
  if (awaits_end) wire.RequireEnd();
}

}  // namespace vectorguard
