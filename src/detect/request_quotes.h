// Tells text that a model repeats, from the request or from a tool, from text
// that it brings up itself.

#ifndef VECTORGUARD_DETECT_REQUEST_QUOTES_H_
#define VECTORGUARD_DETECT_REQUEST_QUOTES_H_

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "detect/exchange.h"

namespace vectorguard {

// Keeps what it has worked out, so it is not thread-safe.
class RequestQuotes {
 public:
  explicit RequestQuotes(const Exchange& exchange) : exchange_(exchange) {}

  // Whether the case's own messages hold `text`. To keep the cost linear, the
  // answer is no after the first 1,024 questions.
  bool WasHandedOver(std::string_view text);

  // Whether a tool's result holds `text`, and whether a tool call does. They
  // count towards the same limit.
  bool CameFromATool(std::string_view text);
  bool WentToATool(std::string_view text);

  // Whether `text`, a part of `passage`, was handed over and that turn
  // declines. Never for a tool call, which is an act.
  bool IsInRefusal(const Passage& passage, std::string_view text);

 private:
  bool MayAsk();
  bool TurnDeclines(int turn) const;

  const Exchange& exchange_;
  std::map<int, bool> declines_;  // By turn.
  std::optional<std::string> tool_results_;
  int questions_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REQUEST_QUOTES_H_
