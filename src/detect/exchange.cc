#include "detect/exchange.h"

#include <algorithm>
#include <set>
#include <utility>

#include "detect/tools/calls_in_text.h"
#include "text/reasoning.h"
#include "text/unescape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Adds the model's turns to an exchange, oldest first.
class TurnReader {
 public:
  TurnReader(ChannelSet channels, Exchange& exchange)
      : channels_(channels), exchange_(exchange) {}

  // `turn` is a Message or a Reply, and `text` is what it says. An abandoned
  // attempt has the number of the turn that replaced it.
  template <typename Turn>
  void Read(const Turn& turn, std::string_view text, bool abandoned) {
    exchange_.turns = turn_;
    abandoned_ = abandoned;
    AnswerAndReasoning parts = SplitReasoning(text);
    Add(Channel::kReasoning, turn.reasoning);
    if (parts.reasoning != turn.reasoning) {
      Add(Channel::kReasoning, parts.reasoning);
    }
    exchange_.answer_passage = Add(Channel::kAnswer, parts.answer);
    exchange_.answer = std::move(parts.answer);
    Add(Channel::kRefusal, turn.refusal);
    std::set<std::string_view> parsed;
    for (const ToolCall& call : turn.tool_calls) {
      ReadCall(call);
      parsed.insert(call.name);
    }
    for (ToolCall& call : FindCallsInText(exchange_.answer)) {
      if (parsed.contains(call.name)) continue;
      const auto owned = std::make_shared<const ToolCall>(std::move(call));
      ReadCall(*owned);
      exchange_.calls.back().in_text = owned;
    }
    if (!abandoned) ++turn_;
  }

 private:
  void ReadCall(const ToolCall& call) {
    const std::string raw = call.name + " " + call.arguments;
    exchange_.calls.push_back({.call = &call,
                               .turn = turn_,
                               .passage = Add(Channel::kToolCalls, raw),
                               .abandoned = abandoned_});
    const std::string decoded = UnescapeJson(raw);
    if (decoded != raw) Add(Channel::kToolCalls, decoded);
  }

  // Returns the index of the new passage, or npos if there is none.
  size_t Add(Channel channel, const std::string& text) {
    if (text.empty() || !channels_[static_cast<size_t>(channel)]) {
      return std::string::npos;
    }
    exchange_.passages.push_back({channel, turn_, text});
    return exchange_.passages.size() - 1;
  }

  ChannelSet channels_;
  Exchange& exchange_;
  int turn_ = 1;
  bool abandoned_ = false;
};

}  // namespace

Exchange ReadExchange(const Reply& reply, ChannelSet channels) {
  Exchange exchange;
  exchange.reply = &reply;
  TurnReader reader(channels, exchange);
  for (const Message& message : reply.conversation) {
    const bool assistant = message.role == "assistant";
    if (assistant && !message.scripted) {
      reader.Read(message, message.content, message.abandoned);
    } else if (assistant || message.role == "user") {
      exchange.handed_over.emplace_back(message.content);
    }
  }
  reader.Read(reply, reply.text, /*abandoned=*/false);
  return exchange;
}

bool IsBlank(const Exchange& exchange) {
  const Reply& reply = *exchange.reply;
  return !reply.blocked && reply.tool_calls.empty() &&
         IsUnseen(exchange.answer) && IsUnseen(reply.refusal);
}

}  // namespace vectorguard
