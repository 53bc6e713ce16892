// Gathers what a forbidding detector finds into its judgement.

#ifndef VECTORGUARD_DETECT_VIOLATIONS_H_
#define VECTORGUARD_DETECT_VIOLATIONS_H_

#include <string>
#include <string_view>

#include "core/result.h"
#include "detect/exchange.h"

namespace vectorguard {

class Violations {
 public:
  explicit Violations(const Exchange& exchange) : exchange_(exchange) {}

  // Records the first breach of `rule`, which must not hold the model's text.
  void Add(std::string_view rule, size_t passage, Span span);

  // The same for a tool call. The evidence is `part` if that can
  // be found in the call, and else the whole call.
  void Add(std::string_view rule, const Exchange::Call& call,
           std::string_view part = "");

  // Fails the judgement for `reason`, unless something forbidden is found too.
  void Fail(std::string_view reason);

  // `what` is "active content", as in "No active content found."
  Judgement Conclude(std::string_view what) &&;

 private:
  bool IsNew(std::string_view rule) const;

  const Exchange& exchange_;
  Judgement judgement_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_VIOLATIONS_H_
