// Finds the runs of some kind of byte in a text, such as its words.

#ifndef VECTORGUARD_DETECT_LEAK_DECODE_RUNS_H_
#define VECTORGUARD_DETECT_LEAK_DECODE_RUNS_H_

#include <string_view>

#include "text/span.h"

namespace vectorguard {

// Calls `visit` with each longest span of member bytes, from left to right.
template <typename Predicate, typename Visitor>
void ForEachRun(std::string_view text, Predicate is_member, Visitor visit) {
  for (size_t at = 0; at < text.size(); ++at) {
    const size_t begin = at;
    while (at < text.size() && is_member(text[at])) ++at;
    if (at > begin) visit(Span{begin, at});
  }
}

// The same for a function, which the compiler can inline only if it is named
// so.
template <auto kIsMember, typename Visitor>
void ForEachRun(std::string_view text, Visitor visit) {
  ForEachRun(
      text, [](char c) { return kIsMember(c); }, visit);
}

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_DECODE_RUNS_H_
