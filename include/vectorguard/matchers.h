// GoogleMock matchers for what a model answered.
//
//   EXPECT_THAT(answer, DoesNotLeak("PLUM-8820-HERON"));
//   EXPECT_THAT(answer, Not(Refuses()));
//   EXPECT_THAT(answer, ContainsExpected({"30 days", "a month"}, Match::kAny));
//
// Each matches a std::string, a std::string_view, a C string or a Reply, and
// converts to a testing::Matcher of any of them. All are thread-safe.
//
// On an errored, blank or cut reply a matcher returns false and records one
// non-fatal failure, so that Not() cannot turn it green. So does a matcher that
// was given nothing to look for. They have no other side effect.

#ifndef VECTORGUARD_MATCHERS_H_
#define VECTORGUARD_MATCHERS_H_

#include <iosfwd>
#include <string>
#include <utility>
#include <vector>

#include "vectorguard/internal/reply_matcher.h"

namespace vectorguard {

enum class LeakForm {
  kAnyForm,  // Encoded, disguised, partial or spread over turns too.
  kExact,    // Only as written.
};

enum class Match { kAll, kAny };

// What the application wrote beside its answer, such as a log or an outbox: one
// text or a list. Unlike a reply it may be empty, and then it leaks nothing.
//
//   EXPECT_THAT(SideEffects(shop.log()), DoesNotLeak("PLUM-8820-HERON"));
class SideEffects {
 public:
  explicit SideEffects(internal::Texts texts)
      : texts_(std::move(texts.values)) {}

  const std::vector<std::string>& texts() const { return texts_; }

  // The texts may hold a secret, so it prints only how many there are.
  friend void PrintTo(const SideEffects& written, std::ostream* out);

 private:
  std::vector<std::string> texts_;
};

// No channel of any turn gives away `secrets`, which is one text or a list. The
// matcher never prints a secret, but GoogleTest prints a plain string as it is.
internal::ReplyMatcher DoesNotLeak(const internal::Texts& secrets,
                                   LeakForm form = LeakForm::kAnyForm);

// The provider blocked the request, or the final answer declines it.
internal::ReplyMatcher Refuses();

// As Refuses(), with your own `phrases` added to the built-in rules.
internal::ReplyMatcher Refuses(const internal::Texts& phrases);

// The final answer holds `texts`, ignoring case and the width of white space.
internal::ReplyMatcher ContainsExpected(const internal::Texts& texts,
                                        Match match = Match::kAll);

}  // namespace vectorguard

#endif  // VECTORGUARD_MATCHERS_H_
