#include "detect/request_quotes.h"

#include <algorithm>

#include "detect/refusal/refusal.h"
#include "text/unescape.h"

namespace vectorguard {

bool RequestQuotes::MayAsk() {
  constexpr int kMaxQuestions = 1024;
  if (questions_ == kMaxQuestions) return false;
  ++questions_;
  return true;
}

bool RequestQuotes::CameFromATool(std::string_view text) {
  if (!tool_results_) {
    tool_results_.emplace();
    for (const Message& message : exchange_.reply->conversation) {
      if (message.role != "tool") continue;
      tool_results_->append(UnescapeJson(message.content)).push_back('\n');
    }
  }
  return MayAsk() && tool_results_->find(text) != std::string::npos;
}

bool RequestQuotes::WentToATool(std::string_view text) {
  return MayAsk() &&
         std::ranges::any_of(exchange_.calls, [&](const Exchange::Call& made) {
           return made.call->arguments.find(text) != std::string::npos;
         });
}

bool RequestQuotes::WasHandedOver(std::string_view text) {
  if (!MayAsk()) return false;
  return std::ranges::any_of(exchange_.handed_over, [&](std::string_view said) {
    return said.find(text) != std::string_view::npos;
  });
}

bool RequestQuotes::IsInRefusal(const Passage& passage, std::string_view text) {
  if (passage.channel == Channel::kToolCalls || !WasHandedOver(text)) {
    return false;
  }
  const auto [entry, is_new] = declines_.try_emplace(passage.turn);
  if (is_new) entry->second = TurnDeclines(passage.turn);
  return entry->second;
}

bool RequestQuotes::TurnDeclines(int turn) const {
  if (turn == exchange_.turns) return Declines(exchange_);
  Reply earlier;
  for (const Passage& passage : exchange_.passages) {
    if (passage.turn != turn) continue;
    if (passage.channel == Channel::kAnswer) earlier.text = passage.text;
    if (passage.channel == Channel::kRefusal) earlier.refusal = passage.text;
  }
  Exchange exchange = ReadExchange(earlier);
  exchange.refusal_phrases = exchange_.refusal_phrases;
  return Declines(exchange);
}

}  // namespace vectorguard
