// The types behind the matchers. Not for direct use: they may change.

#ifndef VECTORGUARD_INTERNAL_REPLY_MATCHER_H_
#define VECTORGUARD_INTERNAL_REPLY_MATCHER_H_

#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

class SideEffects;

namespace internal {

// One text or several, however the caller holds them.
struct Texts {
  // NOLINTBEGIN(google-explicit-constructor)
  Texts(const char* text) : values(1, text == nullptr ? "" : text) {}
  Texts(const std::string& text) : values(1, text) {}
  Texts(std::string_view text) : values(1, std::string(text)) {}
  Texts(std::initializer_list<std::string_view> texts)
      : values(texts.begin(), texts.end()) {}
  Texts(std::vector<std::string> texts) : values(std::move(texts)) {}
  // NOLINTEND(google-explicit-constructor)

  std::vector<std::string> values;
};

struct MatcherRule;

class ReplyMatcher {
 public:
  using is_gtest_matcher = void;

  explicit ReplyMatcher(std::shared_ptr<const MatcherRule> rule)
      : rule_(std::move(rule)) {}

  bool MatchAndExplain(const Reply& reply, std::ostream* out) const;
  bool MatchAndExplain(std::string_view answer, std::ostream* out) const;
  bool MatchAndExplain(const char* answer, std::ostream* out) const;
  bool MatchAndExplain(const SideEffects& written, std::ostream* out) const;

  void DescribeTo(std::ostream* out) const;
  void DescribeNegationTo(std::ostream* out) const;

  const MatcherRule& rule() const { return *rule_; }

 private:
  std::shared_ptr<const MatcherRule> rule_;
};

}  // namespace internal

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERNAL_REPLY_MATCHER_H_
