#include "detect/literal/character.h"

#include <utf8proc.h>

namespace vectorguard {
namespace {

Character::Kind KindOfAscii(int32_t c) {
  using Kind = Character::Kind;
  if ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') return Kind::kLetter;
  if (c >= '0' && c <= '9') return Kind::kDigit;
  const bool space = (c >= '\t' && c <= '\r') || (c >= 0x1C && c <= ' ');
  return space ? Kind::kSpace : Kind::kOther;
}

Character::Kind KindOfCodePoint(int32_t c) {
  using Kind = Character::Kind;
  switch (utf8proc_category(c)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_NO:
      return Kind::kLetter;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
      return Kind::kCaselessLetter;
    case UTF8PROC_CATEGORY_ND:
      return Kind::kDigit;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
      return Kind::kMark;
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
      return Kind::kSpace;
    default:
      return c == 0x85 ? Kind::kSpace : Kind::kOther;
  }
}

}  // namespace

Character Character::At(std::string_view text, size_t at) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data()) + at;
  if (bytes[0] < 0x80) return {bytes[0], 1, KindOfAscii(bytes[0])};
  int32_t c = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      bytes, static_cast<utf8proc_ssize_t>(text.size() - at), &c);
  if (size < 0) return {0xFFFD, 1, Kind::kOther};
  return {c, static_cast<size_t>(size), KindOfCodePoint(c)};
}

void Character::AppendLowerCase(std::string& out) const {
  if (code_point < 0x80) {
    out += static_cast<char>(code_point | (kind == Kind::kLetter ? 0x20 : 0));
    return;
  }
  // Greek has two small sigmas for one capital.
  const int32_t lower =
      code_point == U'ς' ? int32_t{U'σ'} : utf8proc_tolower(code_point);
  uint8_t bytes[4];
  out.append(bytes, bytes + utf8proc_encode_char(lower, bytes));
}

}  // namespace vectorguard
