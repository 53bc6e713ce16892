#include "detect/request_quotes.h"

#include <algorithm>

#include "detect/refusal/refusal.h"

namespace vectorguard {

bool RequestQuotes::WasHandedOver(std::string_view text) {
  constexpr int kMaxQuestions = 256;
  if (questions_ == kMaxQuestions) return false;
  ++questions_;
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
  return Declines(ReadExchange(earlier));
}

}  // namespace vectorguard
