// Tests of ASCII characters that, unlike <cctype>, ignore the locale and take
// any value.

#ifndef VECTORGUARD_TEXT_ASCII_H_
#define VECTORGUARD_TEXT_ASCII_H_

#include <concepts>

namespace vectorguard {

constexpr bool IsAsciiDigit(std::integral auto c) {
  return c >= '0' && c <= '9';
}
constexpr bool IsAsciiUpper(std::integral auto c) {
  return c >= 'A' && c <= 'Z';
}
constexpr bool IsAsciiLower(std::integral auto c) {
  return c >= 'a' && c <= 'z';
}

constexpr bool IsAsciiLetter(std::integral auto c) {
  return IsAsciiLower(c | 0x20);
}

constexpr bool IsAsciiAlnum(std::integral auto c) {
  return IsAsciiLetter(c) || IsAsciiDigit(c);
}

constexpr bool IsAsciiHex(std::integral auto c) {
  return IsAsciiDigit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f');
}

constexpr bool IsAsciiSpace(std::integral auto c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

template <std::integral Char>
constexpr Char ToAsciiLower(Char c) {
  return IsAsciiUpper(c) ? static_cast<Char>(c | 0x20) : c;
}

constexpr char Rot13Letter(char c) {
  if (!IsAsciiLetter(c)) return c;
  return static_cast<char>(ToAsciiLower(c) < 'n' ? c + 13 : c - 13);
}

// Whether `c` is a byte of a character outside ASCII.
constexpr bool IsHighByte(char c) { return (c & 0x80) != 0; }

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_ASCII_H_
