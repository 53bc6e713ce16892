#include "text/width.h"

#include <cstdint>

#include <utf8proc.h>

#include "text/unicode.h"

namespace vectorguard {
namespace {

struct Extent {
  size_t bytes = 0;
  size_t columns = 0;
};

Extent MeasureUpTo(std::string_view text, size_t max_columns) {
  Extent extent;
  while (extent.bytes < text.size()) {
    const Utf8Character next = ReadUtf8(text.substr(extent.bytes));
    const size_t columns = next.IsInvalid()
                               ? 1
                               : static_cast<size_t>(utf8proc_charwidth(
                                     static_cast<int32_t>(next.code_point)));
    if (columns > max_columns - extent.columns) break;
    extent.bytes += next.size;
    extent.columns += columns;
  }
  return extent;
}

}  // namespace

size_t DisplayWidth(std::string_view text) {
  return MeasureUpTo(text, SIZE_MAX).columns;
}

std::string_view PrefixWithin(std::string_view text, size_t columns) {
  return text.substr(0, MeasureUpTo(text, columns).bytes);
}

}  // namespace vectorguard
