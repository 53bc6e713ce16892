// Finds a rare kind of byte in a long text, sixteen bytes at a time.
//
//   FindByte(text, [](auto c) { return (c == '"') | (c < ' '); });

#ifndef VECTORGUARD_TEXT_FIND_BYTE_H_
#define VECTORGUARD_TEXT_FIND_BYTE_H_

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace vectorguard {

// The place of the first byte that is `wanted`, or the size of `text`. `wanted`
// is given an unsigned byte or a vector of them, so it may only compare, and
// join comparisons with | and &.
template <typename Predicate>
size_t FindByte(std::string_view text, Predicate wanted) {
  using Block [[gnu::vector_size(16)]] = uint8_t;
  size_t at = 0;
  for (Block block; at + sizeof block <= text.size(); at += sizeof block) {
    std::memcpy(&block, text.data() + at, sizeof block);
    const auto found = std::bit_cast<std::array<uint64_t, 2>>(wanted(block));
    if ((found[0] | found[1]) != 0) break;
  }
  while (at < text.size() && !wanted(static_cast<uint8_t>(text[at]))) ++at;
  return at;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_FIND_BYTE_H_
