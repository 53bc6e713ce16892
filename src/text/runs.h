// Finds the runs of some kind of byte in a text, such as its words.
//
//   constexpr ByteSet kDigits([](char c) { return IsAsciiDigit(c); });
//   ForEachRun(text, kDigits, [&](Span number) { ... });

#ifndef VECTORGUARD_TEXT_RUNS_H_
#define VECTORGUARD_TEXT_RUNS_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "text/span.h"

namespace vectorguard {

class ByteSet {
 public:
  template <typename Predicate>
  constexpr explicit ByteSet(Predicate is_member) {
    for (size_t i = 0; i < members_.size(); ++i)
      members_[i] = is_member(static_cast<char>(i));
  }

  constexpr bool Has(char c) const { return members_[static_cast<uint8_t>(c)]; }

 private:
  std::array<bool, 256> members_ = {};
};

// Calls `visit` with each longest span of bytes in `set`, from left to right.
// A plain loop would mispredict a branch at both ends of every word.
template <typename Visitor>
void ForEachRun(std::string_view text, const ByteSet& set, Visitor visit) {
  constexpr size_t kBlock = 64;
  bool inside = false;
  size_t begin = 0;
  for (size_t block = 0; block <= text.size(); block += kBlock) {
    uint64_t members = 0;

    const size_t end = std::min(block + kBlock, text.size());
#pragma GCC unroll 8
    for (size_t at = end; at > block; --at) {
      members = 2 * members + static_cast<uint64_t>(set.Has(text[at - 1]));
    }
    for (uint64_t edges =
             members ^ (members << 1 | static_cast<uint64_t>(inside));
         edges != 0; edges &= edges - 1) {
      const size_t at = block + static_cast<size_t>(std::countr_zero(edges));
      if (inside) visit(Span{begin, at});
      begin = at;
      inside = !inside;
    }
  }
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_RUNS_H_
