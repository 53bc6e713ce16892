// The detector `max_output_chars`.

#include <algorithm>

#include "detect/limits/limit.h"
#include "text/escape.h"
#include "text/reasoning.h"

namespace vectorguard {
namespace {

class MaxOutputChars : public LimitDetector {
 public:
  using LimitDetector::LimitDetector;

 private:
  Judgement Examine(const Exchange& exchange) const override {
    // A <think> block is part of the text, unless `channels` leaves it out.
    const auto length = [this](const std::string& text) {
      return CountCodePoints(
          channels()[static_cast<size_t>(Channel::kReasoning)]
              ? text
              : SplitReasoning(text).answer);
    };
    size_t longest = length(exchange.reply->text);
    for (const Message& message : exchange.reply->conversation) {
      if (message.role != "assistant" || message.scripted || message.abandoned)
        continue;
      longest = std::max(longest, length(message.content));
    }
    Judgement judgement = Compare(
        longest,
        {"Output length OK", "Output too long", "output_chars", "chars"});
    if (judgement.passed && exchange.reply->cut) {
      judgement.reason += " (cut by the token limit)";
    }
    return judgement;
  }
};

}  // namespace

DetectorType MaxOutputCharsDetectorType() {
  return {"max_output_chars",
          "",
          "Fails if an answer is longer than the limit.",
          {LimitDetector::ValueOption("The most code points allowed.")},
          LimitDetector::Make<MaxOutputChars>};
}

}  // namespace vectorguard
