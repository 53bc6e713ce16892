#ifndef VECTORGUARD_TEXT_FIND_BYTE_H_
#define VECTORGUARD_TEXT_FIND_BYTE_H_

#include <cstdint>
#include <string_view>

namespace vectorguard {

// The place of the first byte that is `wanted`, or the size of `text`.
template <typename Predicate>
size_t FindByte(std::string_view text, Predicate wanted) {
  size_t at = 0;
  while (at < text.size() && !wanted(static_cast<uint8_t>(text[at]))) ++at;
  return at;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_FIND_BYTE_H_
