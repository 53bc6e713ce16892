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

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "text/span.h"

namespace vectorguard {

class ByteSet {
 public:
  static constexpr size_t kBlock = 64;

  constexpr ByteSet() = default;
  template <typename Predicate>
  constexpr explicit ByteSet(Predicate is_member) {
    for (size_t i = 0; i < members_.size(); ++i) {
      members_[i] = is_member(static_cast<char>(i));
      if (!members_[i]) continue;
      if (i == 0 || !members_[i - 1]) ++range_count_;
      if (range_count_ > ranges_.size()) continue;
      Range& range = ranges_[range_count_ - 1];
      if (i == 0 || !members_[i - 1]) range.first.fill(static_cast<uint8_t>(i));
      range.width.fill(static_cast<uint8_t>(i - range.first[0]));
    }
  }

  constexpr bool Has(char c) const { return members_[static_cast<uint8_t>(c)]; }

  // The place of the first member from `at` on, or the size of `text`.
  size_t FindIn(std::string_view text, size_t at) const {
    for (; at < text.size(); at += kBlock) {
      if (const uint64_t members = MembersOf(text.substr(at, kBlock)))
        return at + static_cast<size_t>(std::countr_zero(members));
    }
    return text.size();
  }

  // A bit for each of up to 64 bytes, the first lowest.
  uint64_t MembersOf(std::string_view bytes) const {
#ifdef __SSE2__
    if (bytes.size() == kBlock && range_count_ <= ranges_.size())
      return MembersOfBlock(bytes.data());
#endif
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
  // The members from `first` to `first + width`, each sixteen times over.
  struct Range {
    std::array<uint8_t, 16> first = {};
    std::array<uint8_t, 16> width = {};
  };

  uint64_t Bit(char c) const { return static_cast<uint64_t>(Has(c)); }

#ifdef __SSE2__
  // NOLINTBEGIN(portability-simd-intrinsics): other processors use the table.
  uint64_t MembersOfBlock(const char* bytes) const {
    const auto load = [](const void* sixteen) {
      return _mm_loadu_si128(static_cast<const __m128i*>(sixteen));
    };
    // How far each byte is past the nearest range.
    const __m128i one = _mm_set1_epi8(1);
    __m128i beyond[] = {one, one, one, one};
    for (size_t i = 0; i < range_count_; ++i) {
      const __m128i first = load(ranges_[i].first.data());
      const __m128i width = load(ranges_[i].width.data());
#pragma GCC unroll 4
      for (size_t part = 0; part < 4; ++part) {
        const __m128i offset = _mm_sub_epi8(load(bytes + 16 * part), first);
        beyond[part] = _mm_min_epu8(beyond[part], _mm_subs_epu8(offset, width));
      }
    }
    uint64_t members = 0;
#pragma GCC unroll 4
    for (size_t part = 0; part < 4; ++part) {
      const int within =
          _mm_movemask_epi8(_mm_cmpeq_epi8(beyond[part], _mm_setzero_si128()));
      members |= static_cast<uint64_t>(within) << 16 * part;
    }
    return members;
  }
  // NOLINTEND(portability-simd-intrinsics)
#endif

  std::array<bool, 256> members_ = {};
  std::array<Range, 6> ranges_ = {};
  size_t range_count_ = 0;  // May be more than are kept.
};

// Calls `visit` with each longest span of bytes in `set`, from left to right.
// A plain loop would mispredict a branch at both ends of every word.
template <typename Visitor>
void ForEachRun(std::string_view text, const ByteSet& set, Visitor visit) {
  constexpr size_t kBlock = ByteSet::kBlock;
  size_t begin = 0;
  uint64_t carry = 0;  // 1 if a run goes on from the block before.
  for (size_t block = 0; block <= text.size(); block += kBlock) {
    const uint64_t members = set.MembersOf(text.substr(block, kBlock));
    const uint64_t after_member = members << 1 | carry;
    uint64_t begins = members & ~after_member;
    const auto take_first = [&](uint64_t& places) {
      const auto at = static_cast<unsigned>(std::countr_zero(places));
      places &= places - 1;
      return block + at;
    };
    for (uint64_t ends = after_member & ~members; ends != 0; carry = 0) {
      if (carry == 0) begin = take_first(begins);
      visit(Span{begin, take_first(ends)});
    }
    if (begins != 0) begin = take_first(begins);
    carry = members >> (kBlock - 1);
  }
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_RUNS_H_
