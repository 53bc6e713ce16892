#include "text/unicode.h"

#include <array>

#include <utf8proc.h>

namespace vectorguard {

Utf8Character ReadUtf8OutsideAscii(std::string_view text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      bytes, static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  if (size < 0) return {kReplacementCharacter, 1};
  return {static_cast<char32_t>(code_point), static_cast<size_t>(size)};
}

void AppendUtf8(char32_t code_point, std::string& out) {
  if (code_point < 0x80) return out.push_back(static_cast<char>(code_point));
  auto value = static_cast<utf8proc_int32_t>(code_point);
  if (!utf8proc_codepoint_valid(value)) value = kReplacementCharacter;
  std::array<utf8proc_uint8_t, 4> bytes = {};
  out.append(bytes.begin(),
             bytes.begin() + utf8proc_encode_char(value, bytes.data()));
}

bool IsUnseen(char32_t code_point) {
  constexpr char32_t kBlankBraille = 0x2800;
  const utf8proc_property_t& property =
      *utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point));
  switch (property.category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
      return true;
    default:
      return property.ignorable != 0 || code_point == kBlankBraille;
  }
}

bool IsUnseen(std::string_view text) {
  while (!text.empty()) {
    const Utf8Character next = ReadUtf8(text);
    if (!IsUnseen(next.code_point)) return false;
    text.remove_prefix(next.size);
  }
  return true;
}

}  // namespace vectorguard
