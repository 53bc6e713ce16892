// A range of bytes in a text.

#ifndef VECTORGUARD_TEXT_SPAN_H_
#define VECTORGUARD_TEXT_SPAN_H_

#include <cstddef>

namespace vectorguard {

struct Span {
  size_t begin = 0;
  size_t end = 0;  // One past the last byte.

  bool operator==(const Span&) const = default;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_SPAN_H_
