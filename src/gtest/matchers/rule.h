// What makes one matcher differ from another.

#ifndef VECTORGUARD_GTEST_MATCHERS_RULE_H_
#define VECTORGUARD_GTEST_MATCHERS_RULE_H_

#include <atomic>
#include <functional>
#include <ostream>
#include <string>

#include "core/result.h"
#include "vectorguard/internal/reply_matcher.h"

namespace vectorguard {

struct internal::MatcherRule {
  // Whether a reply that `judge` has judged matches. Says why to `out`, if any.
  bool Accepts(const Result& result, std::ostream* out) const {
    if (out != nullptr) *out << explain(result);
    return result.verdict == Verdict::kPass;
  }

  // Neither holds a secret.
  std::string description;
  std::string negation;

  // The result's `error` says why the reply cannot be judged at all.
  std::function<Result(const Reply&)> judge;

  // Why the result is what it is. Safe to print.
  std::string (*explain)(const Result&) = nullptr;

  // Whether empty SideEffects match, where an empty reply cannot be judged.
  bool takes_side_effects = false;

  // The test in which the latest match recorded an unusable reply, if it did.
  mutable std::atomic<const void*> just_failed_in = nullptr;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_MATCHERS_RULE_H_
