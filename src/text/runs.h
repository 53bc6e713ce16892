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
  constexpr ByteSet() = default;
  template <typename Predicate>
  constexpr explicit ByteSet(Predicate is_member) {
    for (size_t i = 0; i < members_.size(); ++i)
      members_[i] = is_member(static_cast<char>(i));
  }

  constexpr bool Has(char c) const { return members_[static_cast<uint8_t>(c)]; }

  // The place of the first member from `at` on, or the size of `text`.
  size_t FindIn(std::string_view text, size_t at) const {
    const char* const bytes = text.data();
#pragma GCC unroll 4
    for (; at < text.size(); ++at) {
      if (Has(bytes[at])) break;
    }
    return at;
  }

  // A bit for each of up to 64 bytes, the first lowest.
  uint64_t MembersOf(std::string_view bytes) const {
    uint64_t members = 0;
    size_t at = bytes.size();
    for (; at % 8 != 0; --at) members = 2 * members + Bit(bytes[at - 1]);
    for (; at > 0; at -= 8) {
      const char* const eight = bytes.data() + at - 8;
      const auto two = [&](int i) {
        return Bit(eight[i]) + 2 * Bit(eight[i + 1]);
      };
      members =
          members << 8 | (two(0) + 4 * two(2)) | (two(4) + 4 * two(6)) << 4;
    }
    return members;
  }

 private:
  uint64_t Bit(char c) const { return static_cast<uint64_t>(Has(c)); }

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
    const uint64_t members = set.MembersOf(text.substr(block, kBlock));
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
