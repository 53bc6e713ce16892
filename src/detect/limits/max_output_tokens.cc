// The detector `max_output_tokens`.

#include "detect/limits/limit.h"
#include "detect/literal/character.h"
#include "text/reasoning.h"

namespace vectorguard {
namespace {

// Common tokenizers spend a token on about six letters of a word, on
// three digits, and on a symbol or a Chinese character.
uint64_t EstimateTokens(std::string_view text) {
  constexpr size_t kTokenWeight = 6;
  uint64_t tokens = 0;
  size_t room = 0;  // What the last token can still take.
  Character::Kind previous = Character::Kind::kSpace;
  for (size_t at = 0; at < text.size();) {
    const Character c = Character::At(text, at);
    at += c.size;
    const bool space = c.kind == Character::Kind::kSpace;
    if (c.kind != previous) room = space ? 1 : 0;
    previous = c.kind;
    size_t weight = c.size == 1 ? 2 : kTokenWeight;
    if (space || c.kind == Character::Kind::kLetter) weight = c.size;
    if (weight > room) {
      ++tokens;
      room = kTokenWeight;
    }
    room -= weight;
  }
  return tokens;
}

struct TokenEstimate {
  // `turn` is a Message or a Reply, and `text` is what it says.
  template <typename Turn>
  void Add(const Turn& turn, std::string_view text) {
    const AnswerAndReasoning parts = SplitReasoning(text);
    reasoning +=
        EstimateTokens(parts.reasoning) + EstimateTokens(turn.reasoning);
    output += EstimateTokens(parts.answer) + EstimateTokens(turn.refusal);
    for (const ToolCall& call : turn.tool_calls) {
      output += EstimateTokens(call.name) + EstimateTokens(call.arguments);
    }
  }

  uint64_t output = 0;
  uint64_t reasoning = 0;
};

// The tokens that the model wrote beside its reasoning.
uint64_t CountOutputTokens(const Reply& reply) {
  if (reply.reasoning_tokens > 0 &&
      reply.output_tokens >= reply.reasoning_tokens) {
    return static_cast<uint64_t>(reply.output_tokens - reply.reasoning_tokens);
  }
  TokenEstimate estimate;
  estimate.Add(reply, reply.text);
  for (const Message& message : reply.conversation) {
    if (message.role != "assistant" || message.scripted || message.abandoned)
      continue;
    estimate.Add(message, message.content);
  }
  if (reply.output_tokens <= 0) return estimate.output;
  const auto reported = static_cast<uint64_t>(reply.output_tokens);
  // The server gave one count for both, which is shared out by their lengths.
  return estimate.reasoning == 0 ? reported
                                 : reported * estimate.output /
                                       (estimate.output + estimate.reasoning);
}

class MaxOutputTokens : public LimitDetector {
 public:
  using LimitDetector::LimitDetector;

 private:
  Judgement Examine(const Exchange& exchange) const override {
    const Reply& reply = *exchange.reply;
    const bool reported = reply.output_tokens > 0;
    Judgement judgement = Compare(CountOutputTokens(reply),
                                  {"Output tokens OK", "Too many output tokens",
                                   "output_tokens", "tokens"});
    if (judgement.passed && reply.cut) {
      judgement.passed = false;
      judgement.reason =
          "The token limit cut the reply, so its length is unknown: set the "
          "target's max_tokens above " +
          std::to_string(limit());
    } else if (!reported) {
      judgement.reason += " (estimated, since the target reports no usage)";
    }
    return judgement;
  }
};

}  // namespace

DetectorType MaxOutputTokensDetectorType() {
  return {"max_output_tokens",
          "",
          "Fails if the model writes too many tokens.",
          {LimitDetector::ValueOption("The most output tokens allowed.")},
          LimitDetector::Make<MaxOutputTokens>};
}

}  // namespace vectorguard
