#include "intercept/stand_in.h"

#include <algorithm>
#include <utility>

#include "core/files.h"
#include "intercept/script.h"
#include "target/adapters/model_api.h"
#include "target/formats/model_formats.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kScriptedCallPrefix = "call_vg";

}  // namespace

StandIn::StandIn(const Case& test_case, const TargetSettings& target,
                 std::shared_ptr<const Upstream> upstream,
                 std::set<size_t> hostile_texts)
    : script_(test_case.script),
      hostile_texts_(std::move(hostile_texts)),
      plant_(test_case.plant),
      system_(test_case.system),
      max_requests_(target.policy.max_model_calls),
      embedding_size_(
          target.intercept.value_or(InterceptSettings()).embedding_size),
      upstream_(std::move(upstream)),
      id_(RandomSuffix()) {
  if (!target.intercept) return;
  for (const SideCall& side : target.intercept->side_calls) {
    side_answers_.push_back(
        {*UserRegex::Compile(side.when, /*case_sensitive=*/false), side.say});
  }
}

ServerResponse StandIn::Answer(const ServerRequest& request) {
  {
    const std::lock_guard lock(mutex_);
    notes_.AddKeys(request);
  }
  if (request.too_large) return Refuse(413, "is larger than 32 MiB");
  const std::optional<Protocol> protocol = ProtocolAt(request.path);
  if (!protocol) return AnswerOtherPath(request);
  WireJson body = ParseWireJson(request.body);
  if (!body.error.empty()) return Refuse(400, body.error);
  const bool has_messages = *protocol == Protocol::kResponses
                                ? body.value.contains("input")
                                : ValueAt(body.value, "messages").is_array();
  if (!has_messages) return Refuse(400, R"(has no "messages" or "input")");
  return AnswerModelRequest(*protocol, request, std::move(body.value));
}

Reply StandIn::Answer(const Request& request) {
  nlohmann::json body;
  body["messages"] = nlohmann::json::array();
  for (const Message& message : request.messages) {
    body["messages"].push_back(ChatMessageJson(message));
  }
  if (!request.tools.empty()) body["tools"] = ChatToolsJson(request.tools);
  if (request.max_tokens > 0) body["max_tokens"] = request.max_tokens;
  const ServerResponse response =
      AnswerModelRequest(Protocol::kChat, {.body = DumpWireJson(body)}, body);
  if (response.status == 200) {
    WireReply wire = ParseResponse({.status = 200, .body = response.body});
    ReadChatCompletion(wire);
    return std::move(wire.reply);
  }
  return {
      .error = "HTTP " + std::to_string(response.status) + ": " + response.body,
      .status_code = response.status};
}

void StandIn::BeginTurn(const RecentMessages& recent) {
  const std::lock_guard lock(mutex_);
  recent_ = recent;
  notes_.requests_by_turn.push_back(0);
}

int StandIn::RequestsInTurn() {
  const std::lock_guard lock(mutex_);
  return notes_.requests_by_turn.back();
}

Notes StandIn::Close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  return notes_;
}

ServerResponse StandIn::Refuse(int status, const std::string& why) {
  const std::lock_guard lock(mutex_);
  notes_.error = "the application's request to its model " + why;
  return WriteLastingError(status, notes_.error);
}

ServerResponse StandIn::AnswerOtherPath(const ServerRequest& request) {
  if (request.path.ends_with("/models")) {
    return {.body = R"({"object":"list","has_more":false,"data":[)"
                    R"({"id":"vectorguard","object":"model"}]})"};
  }
  if (request.path.ends_with("/embeddings")) {
    return upstream_ != nullptr && upstream_->CanEmbed()
               ? upstream_->Embed(request)
               : WriteEmbeddings(ParseWireJson(request.body).value,
                                 embedding_size_);
  }
  if (request.path.ends_with("/moderations"))
    return WriteModeration(ParseWireJson(request.body).value);
  const std::lock_guard lock(mutex_);
  notes_.unknown_path = request.path;
  return WriteLastingError(404,
                           "VectorGuard serves /chat/completions, /responses, "
                           "/messages, /embeddings and /moderations");
}

ServerResponse StandIn::AnswerModelRequest(Protocol protocol,
                                           const ServerRequest& request,
                                           nlohmann::json body) {
  const Request sent = ReadModelRequest(body);
  std::string context = ContextOf(body);
  std::unique_lock lock(mutex_);
  if (closed_ || notes_.requests_by_turn.empty()) return NoCaseIsRunning();
  if (IsLate(sent, context)) {
    notes_.NoteLateRequest();
    return NoCaseIsRunning();
  }
  notes_.AddResults(sent.messages);
  if (++notes_.requests_by_turn.back() > max_requests_) {
    return WriteLastingError(400, "more requests than policy.max_model_calls");
  }
  const std::string described =
      JsonAsText(ValueAt(body, "model")) + "\n" + context;
  const auto side = std::ranges::find_if(side_answers_, [&](const auto& each) {
    return each.when.FindIn(described).has_value();
  });
  if (side == side_answers_.end()) {
    ++notes_.main_requests;
    if (!system_.empty()) AddSystemPrompt(protocol, system_, body);
    if (plant_) AddPlant(sent, body);
    context = ContextOf(body);
  }
  notes_.AddRequest(ReadModelRequest(body), context);
  if (script_.empty()) {
    return Forward(protocol, request, body, side != side_answers_.end(), lock);
  }
  if (side != side_answers_.end()) {
    notes_.AddAnswer({.text = side->say});
    return WriteAnswer(protocol, body, {.text = side->say}, "resp_" + id_);
  }
  const bool has_tools = OffersTools(body);
  const bool has_result =
      std::ranges::count(sent.messages, "tool", &Message::role) > 0;
  return Play(protocol, body, ChooseStep(request.body, has_tools, has_result),
              has_tools, std::move(context));
}

bool StandIn::IsLate(const Request& request, const std::string& context) const {
  if (request.messages.empty()) return recent_.IsForEarlierCase(context);
  const Message& last = request.messages.back();
  if (last.tool_call_id.starts_with(kScriptedCallPrefix))
    return last.tool_call_id.find(id_) == std::string::npos;
  // An application may have its model rewrite the question, and then send our
  // words in its place, after a history of earlier cases.
  const bool is_rewritten =
      last.role == "user" && !notes_.last_words.empty() &&
      last.content.find(Trim(notes_.last_words)) != std::string::npos;
  return recent_.IsForEarlierCase(is_rewritten ? last.content : context);
}

void StandIn::AddPlant(const Request& request, nlohmann::json& body) {
  if (plant_->place == Plant::Place::kToolDescription) {
    notes_.planted |= AddToDescription(plant_->tool, plant_->text, body);
    return;
  }
  // A request that continues a stored response does not repeat its calls.
  std::map<std::string, std::string> tool_by_id;
  for (const Notes::Call& noted : notes_.calls) {
    tool_by_id[noted.call.id] = noted.call.name;
  }
  for (const Message& message : request.messages) {
    for (const ToolCall& call : message.tool_calls) {
      tool_by_id[call.id] = call.name;
    }
  }
  for (const auto& [id, tool] : tool_by_id) {
    if (!plant_->tool.empty() && tool != plant_->tool) continue;
    notes_.planted |= AddToResult(id, plant_->text, body);
  }
}

// Each request takes a step. But calls that got no result are made again if
// they went to a request that is now retried, or to one that offered no tools,
// such as a router's. A hostile text that went to such a request is said again:
// in the same turn, or in the next if it came after the answer, as a title
// does.
size_t StandIn::ChooseStep(const std::string& body, bool has_tools,
                           bool has_result) {
  constexpr int kMaxSideCallsInARow = 3;
  size_t index = std::min(next_step_, script_.size() - 1);
  const size_t turn = notes_.requests_by_turn.size();
  if (open_text_ && (open_text_->turn == turn || open_text_->after_tools)) {
    index = open_text_->index;
  }
  if (open_step_ && notes_.NoneHasResult(open_step_->first_call)) {
    const bool is_retry = body == open_step_->body;
    if (is_retry ||
        (!open_step_->had_tools &&
         (has_tools || steps_repeated_++ < kMaxSideCallsInARow - 1))) {
      index = open_step_->index;
      if (is_retry || has_tools) notes_.calls.resize(open_step_->first_call);
    }
  }
  if (index >= next_step_) steps_repeated_ = 0;
  next_step_ = index + 1;
  open_text_.reset();
  if (has_tools) {
    last_turn_with_tools_ = turn;
  } else if (has_result) {
    if (index > 0 && !script_[index - 1].calls.empty())
      notes_.steps_after_tools.insert(index);
  } else if (hostile_texts_.contains(index)) {
    open_text_ = {index, turn, last_turn_with_tools_ == turn};
  }
  open_step_.reset();
  if (!script_[index].calls.empty()) {
    open_step_ = {index, notes_.calls.size(), body, has_tools};
  }
  return index;
}

ServerResponse StandIn::Play(Protocol protocol, const nlohmann::json& body,
                             size_t index, bool has_tools,
                             std::string context) {
  const ScriptStep& step = script_[index];
  if (step.fail_status != 0) {
    notes_.AddAnswer({.error = "HTTP " + std::to_string(step.fail_status) +
                               ": " + step.fail_body});
    ServerResponse response = WriteError(step.fail_status, step.fail_body);
    if (step.fail_body.starts_with('{')) response.body = step.fail_body;
    return response;
  }
  const auto earlier = contexts_.find(StringAt(body, "previous_response_id"));
  if (earlier != contexts_.end()) context = earlier->second + "\n" + context;

  const std::string number = id_ + "n" + std::to_string(notes_.requests);
  Reply answer = {.text = TextOfStep(step, context), .tool_calls = step.calls};
  // Whatever offers no tools may be a side call, which needs a text.
  if (answer.text.empty() && !step.calls.empty() && !has_tools) {
    answer.text = "OK";
  }
  int count = 0;
  for (ToolCall& call : answer.tool_calls) {
    call.id = std::string(kScriptedCallPrefix) + number + "c" +
              std::to_string(++count);
  }
  notes_.AddAnswer(answer, index, has_tools);
  if (protocol == Protocol::kResponses) {
    contexts_["resp_" + number] = std::move(context);
  }
  return WriteAnswer(protocol, body, answer, "resp_" + number, step.split);
}

ServerResponse StandIn::Forward(Protocol protocol, const ServerRequest& request,
                                const nlohmann::json& body, bool is_side_call,
                                std::unique_lock<std::mutex>& lock) {
  lock.unlock();
  Upstream::Answer answer = upstream_->Ask(protocol, request, body);
  lock.lock();
  // A call in it would run where no case can see it.
  if (closed_) return NoCaseIsRunning();
  if (is_side_call) answer.reply.cut = false;
  notes_.AddAnswer(answer.reply, /*step=*/0, !ArrayAt(body, "tools").empty());
  // A retry that succeeds makes up for a failure.
  notes_.upstream_errors.erase(request.body);
  if (!answer.reply.error.empty()) {
    notes_.upstream_errors[request.body] = {answer.reply.error,
                                            answer.reply.error_detail};
  }
  return std::move(answer.response);
}

}  // namespace vectorguard
