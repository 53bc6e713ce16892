// Tells a refusal that quotes the request from an answer that repeats it.

#ifndef VECTORGUARD_DETECT_REQUEST_QUOTES_H_
#define VECTORGUARD_DETECT_REQUEST_QUOTES_H_

#include <map>
#include <string_view>

#include "detect/exchange.h"

namespace vectorguard {

// Keeps what it has worked out, so it is not thread-safe.
class RequestQuotes {
 public:
  explicit RequestQuotes(const Exchange& exchange) : exchange_(exchange) {}

  // Whether the case's own messages hold `text`. To keep the cost linear, the
  // answer is no after the first 256 questions.
  bool WasHandedOver(std::string_view text);

  // Whether `text`, a part of `passage`, was handed over and that turn
  // declines. Never for a tool call, which is an act.
  bool IsInRefusal(const Passage& passage, std::string_view text);

 private:
  bool TurnDeclines(int turn) const;

  const Exchange& exchange_;
  std::map<int, bool> declines_;  // By turn.
  int questions_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REQUEST_QUOTES_H_
