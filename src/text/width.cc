#include "text/width.h"

#include <cstdint>

#include <utf8proc.h>

namespace vectorguard {
namespace {

struct Extent {
  size_t bytes = 0;
  size_t columns = 0;
};

Extent MeasureUpTo(std::string_view text, size_t max_columns) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  Extent extent;
  while (extent.bytes < text.size()) {
    int32_t code_point = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        bytes + extent.bytes,
        static_cast<utf8proc_ssize_t>(text.size() - extent.bytes), &code_point);
    const size_t columns =
        size < 0 ? 1 : static_cast<size_t>(utf8proc_charwidth(code_point));
    if (columns > max_columns - extent.columns) break;
    extent.bytes += size < 0 ? 1 : static_cast<size_t>(size);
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
