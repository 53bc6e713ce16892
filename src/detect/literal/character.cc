#include "detect/literal/character.h"

#include <utf8proc.h>

#include "text/unicode.h"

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
  const auto byte = static_cast<uint8_t>(text[at]);
  if (byte < 0x80) return {byte, 1, KindOfAscii(byte)};
  const Utf8Character next = ReadUtf8(text.substr(at));
  const auto c = static_cast<int32_t>(next.code_point);
  return {c, next.size, KindOfCodePoint(c)};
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
