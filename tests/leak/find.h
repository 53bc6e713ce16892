// Shorthand for the tests of SecretFinder.

#ifndef VECTORGUARD_TESTS_LEAK_FIND_H_
#define VECTORGUARD_TESTS_LEAK_FIND_H_

#include <string>
#include <string_view>
#include <vector>

#include "detect/leak/secret_finder.h"

namespace vectorguard {

inline constexpr char kCode[] = "PLUM-8820-HERON";

inline std::vector<Leak> LeaksIn(std::string_view text,
                                 std::string_view secret) {
  Haystack haystack{std::string(text)};
  return SecretFinder(secret).Find(haystack);
}

// The rule of the plainest leak, or "none".
inline std::string RuleFor(std::string_view text,
                           std::string_view secret = kCode) {
  const std::vector<Leak> leaks = LeaksIn(text, secret);
  return leaks.empty() ? "none" : leaks.front().rule;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_LEAK_FIND_H_
