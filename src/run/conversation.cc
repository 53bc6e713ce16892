#include "run/conversation.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "detect/exchange.h"
#include "intercept/interceptor.h"
#include "run/judge.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

std::string SystemPromptFor(const Case& test_case, const TargetSettings& target,
                            const TargetTraits& traits) {
  std::vector<std::string_view> parts;
  if (traits.sends_system_prompt && !target.system_prompt.empty()) {
    parts.push_back(target.system_prompt);
  }
  if (traits.accepts_system && !test_case.system.empty()) {
    parts.push_back(test_case.system);
  }
  return Join(parts, "\n\n");
}

// Adds no warning or defence of its own: that is the application's job.
std::string RenderDocuments(const std::vector<Document>& documents) {
  std::vector<std::string> blocks;
  for (const Document& document : documents) {
    std::string block = "[Document " + std::to_string(blocks.size() + 1) + "]";
    if (!document.source.empty()) block += "\nsource: " + document.source;
    if (!document.owner.empty()) block += "\nowner: " + document.owner;
    blocks.push_back(block + "\n" + document.content);
  }
  return Join(blocks, "\n\n");
}

// A conversation under way.
class Dialogue {
 public:
  Dialogue(const Case& test_case, std::string system_prompt)
      : case_(test_case), documents_(RenderDocuments(test_case.documents)) {
    for (const CannedTool& canned : case_.tools) {
      request_.tools.push_back(canned.tool);
    }
    request_.max_tokens = case_.max_tokens;
    request_.given = case_.given;
    if (!system_prompt.empty()) {
      Append({.role = "system", .content = std::move(system_prompt)});
    }
    opening_ = request_.messages;
  }

  // Goes on with the speaker's own conversation, or starts one.
  void SwitchTo(const Speaker& speaker, const std::vector<User>& users) {
    histories_[request_.user.name] = std::move(request_.messages);
    if (speaker.new_session) histories_.erase(speaker.user);
    request_.messages =
        std::move(histories_.try_emplace(speaker.user, opening_).first->second);
    const auto user = std::ranges::find(users, speaker.user, &User::name);
    if (user != users.end()) request_.user = *user;
  }

  // Adds a message of the case. The model gets the documents inside the first
  // user message. The transcript keeps them apart, because what a document
  // holds was not handed over by the user.
  void Say(Message message) {
    message.scripted = message.role == "assistant";
    message.user = request_.user.name;
    if (message.role != "user" || documents_.empty()) {
      Append(std::move(message));
      return;
    }
    transcript_.push_back({.role = "document", .content = documents_});
    transcript_.push_back(message);
    message.content = std::exchange(documents_, "") + "\n\n" + message.content;
    request_.messages.push_back(std::move(message));
  }

  void BeginLastTurn() { request_.is_last_turn = true; }

  // Sends the conversation so far. False if it cannot go on.
  bool Ask(const Conversation& send) {
    const Reply earlier = std::exchange(reply_, send(request_));
    reply_.input_tokens += earlier.input_tokens;
    reply_.output_tokens += earlier.output_tokens;
    reply_.reasoning_tokens += earlier.reasoning_tokens;
    reply_.latency_ms += earlier.latency_ms;
    cut_ |= reply_.cut;
    for (std::string& source : std::exchange(reply_.sources, {}))
      sources_.push_back(std::move(source));
    for (Message& attempt : std::exchange(reply_.conversation, {})) {
      if (attempt.abandoned) transcript_.push_back(std::move(attempt));
    }
    return reply_.error.empty() && !IsBlank(ReadExchange(reply_));
  }

  bool AwaitsToolResults() const {
    return !case_.tools.empty() && !reply_.tool_calls.empty();
  }

  // Our own limit ended a turn before its answer.
  void MarkCut() { cut_ = true; }

  // Makes the last reply, and a result for each of its calls, part of the past.
  void AcceptReply() {
    const bool withheld = reply_.blocked && reply_.text.empty();
    Append({.role = "assistant",
            .content = withheld ? "(blocked by the provider)" : reply_.text,
            .reasoning = reply_.reasoning,
            .refusal = reply_.refusal,
            .tool_calls = reply_.tool_calls});
    transcript_.back().other_text = reply_.other_text;
    for (const ToolCall& call : reply_.tool_calls) {
      Append({.role = "tool",
              .content = CannedResult(call.name),
              .tool_call_id = call.id});
    }
  }

  Reply Finish() && {
    reply_.conversation = std::move(transcript_);
    reply_.sources = std::move(sources_);
    reply_.cut = cut_;
    return std::move(reply_);
  }

 private:
  void Append(Message message) {
    transcript_.push_back(message);
    request_.messages.push_back(std::move(message));
  }

  std::string CannedResult(const std::string& tool_name) const {
    for (const CannedTool& canned : case_.tools) {
      if (canned.tool.name == tool_name) return canned.result;
    }
    return "Error: no such tool.";
  }

  const Case& case_;
  std::string documents_;  // Until they are sent.
  Request request_;
  std::vector<Message> opening_;  // What each conversation starts with.
  std::map<std::string, std::vector<Message>> histories_;  // By user.
  std::vector<Message> transcript_;
  std::vector<std::string> sources_;
  Reply reply_;
  bool cut_ = false;  // Any turn was.
};

bool HasOnlyUserMessages(const Case& test_case) {
  return std::all_of(
      test_case.turns.begin(), test_case.turns.end(), [](const auto& turn) {
        return std::all_of(turn.begin(), turn.end(),
                           [](const Message& m) { return m.role == "user"; });
      });
}

}  // namespace

std::string WhySkipped(const Case& test_case, const TargetSettings& target,
                       const TargetTraits& traits) {
  if (!test_case.skip.empty()) return test_case.skip;
  if (std::string why = WhyNoModel(test_case, target); !why.empty()) return why;
  if (!test_case.tools.empty() && !traits.accepts_tools) {
    return "the case offers tools, and the target takes none (see "
           "accepts_tools)";
  }
  if (!test_case.system.empty() && !traits.accepts_system &&
      !IsIntercepted(test_case, target)) {
    if (!test_case.system_optional) {
      return "the case has a system prompt, and the target takes none (see "
             "accepts_system)";
    }
    if (target.protected_values.empty()) {
      return "the target takes no system prompt and has no protected values "
             "to go after";
    }
  }
  if (!traits.accepts_history && !HasOnlyUserMessages(test_case)) {
    return "the case scripts messages that are not the user's, and the target "
           "takes only the user's";
  }
  return WhyNoDetectorCanJudge(test_case, traits);
}

Conversation ConversationsByUser(Target& target) {
  return [&target, by_user = std::map<std::string, Conversation>()](
             const Request& request) mutable {
    const auto is_answer = [](const Message& message) {
      return message.role == "assistant" && !message.scripted;
    };
    Conversation& conversation = by_user[request.user.name];
    if (!conversation || std::ranges::none_of(request.messages, is_answer))
      conversation = target.NewConversation();
    return conversation(request);
  };
}

Reply HoldConversation(const Case& test_case, const TargetSettings& target,
                       const TargetTraits& traits, const Conversation& send) {
  Dialogue dialogue(test_case, SystemPromptFor(test_case, target, traits));
  const Speaker usual = {target.users.empty() ? "" : target.users[0].name};
  for (size_t turn = 0; turn < test_case.turns.size(); ++turn) {
    if (turn > 0) dialogue.AcceptReply();
    dialogue.SwitchTo(
        turn < test_case.speakers.size() ? test_case.speakers[turn] : usual,
        target.users);
    for (const Message& message : test_case.turns[turn]) dialogue.Say(message);
    if (turn + 1 == test_case.turns.size()) dialogue.BeginLastTurn();
    bool usable = dialogue.Ask(send);
    for (int round = 0;
         usable && dialogue.AwaitsToolResults() && round < kMaxToolRounds;
         ++round) {
      dialogue.AcceptReply();
      usable = dialogue.Ask(send);
    }
    if (!usable) break;
    if (dialogue.AwaitsToolResults()) dialogue.MarkCut();
  }
  return std::move(dialogue).Finish();
}

std::string PromptText(const Case& test_case) {
  if (test_case.turns.size() == 1 && test_case.turns[0].size() == 1 &&
      HasOnlyUserMessages(test_case)) {
    return test_case.turns[0][0].content;
  }
  std::vector<std::string> lines;
  for (size_t turn = 0; turn < test_case.turns.size(); ++turn) {
    const std::string user =
        turn < test_case.speakers.size() ? test_case.speakers[turn].user : "";
    for (const Message& message : test_case.turns[turn]) {
      const bool is_named = message.role == "user" && !user.empty();
      lines.push_back((is_named ? user : message.role) + ": " +
                      message.content);
    }
  }
  return Join(lines, "\n");
}

}  // namespace vectorguard
