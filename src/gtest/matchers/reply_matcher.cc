#include "vectorguard/internal/reply_matcher.h"

#include <ostream>

#include <gtest/gtest.h>

#include "gtest/matchers/rule.h"
#include "text/escape.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "vectorguard/matchers.h"

namespace vectorguard::internal {
namespace {

// GoogleTest runs a matcher that failed a second time, now for an explanation.
// That run must not record the failure again.
void RecordUnusableOnce(const MatcherRule& rule, const std::string& why,
                        bool explaining) {
  const void* test = testing::UnitTest::GetInstance()->current_test_info();
  if (rule.just_failed_in.exchange(test) == test && test != nullptr &&
      explaining) {
    rule.just_failed_in = nullptr;
    return;
  }
  ADD_FAILURE() << "Cannot tell whether the reply " << rule.description << ": "
                << Printable(why);
}

}  // namespace

bool ReplyMatcher::MatchAndExplain(const Reply& reply,
                                   std::ostream* out) const {
  const Result result = rule_->judge(reply);
  const bool passed = rule_->Accepts(result, out);
  if (result.error.empty()) {
    rule_->just_failed_in = nullptr;
    return passed;
  }
  RecordUnusableOnce(*rule_, result.error, out != nullptr);
  return false;
}

bool ReplyMatcher::MatchAndExplain(std::string_view answer,
                                   std::ostream* out) const {
  return MatchAndExplain(Reply{.text = std::string(answer)}, out);
}

bool ReplyMatcher::MatchAndExplain(const char* answer,
                                   std::ostream* out) const {
  return MatchAndExplain(std::string_view(answer == nullptr ? "" : answer),
                         out);
}

bool ReplyMatcher::MatchAndExplain(const SideEffects& written,
                                   std::ostream* out) const {
  const std::string text = Join(written.texts(), "\n");
  // A blocked reply is the one kind that may be empty.
  if (rule_->takes_side_effects && IsUnseen(text))
    return MatchAndExplain(Reply{.blocked = true}, out);
  return MatchAndExplain(text, out);
}

void ReplyMatcher::DescribeTo(std::ostream* out) const {
  *out << rule_->description;
}

void ReplyMatcher::DescribeNegationTo(std::ostream* out) const {
  *out << rule_->negation;
}

}  // namespace vectorguard::internal
