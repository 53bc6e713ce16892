// Reads and writes UTF-8, one character at a time.

#ifndef VECTORGUARD_TEXT_UNICODE_H_
#define VECTORGUARD_TEXT_UNICODE_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace vectorguard {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

struct Utf8Character {
  bool IsInvalid() const {
    return code_point == kReplacementCharacter && size == 1;
  }

  char32_t code_point = 0;  // kReplacementCharacter for an invalid byte.
  size_t size = 1;          // In bytes.
};

Utf8Character ReadUtf8OutsideAscii(std::string_view text);

// The first character of `text`, which is not empty.
inline Utf8Character ReadUtf8(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  return first < 0x80 ? Utf8Character{first, 1} : ReadUtf8OutsideAscii(text);
}

// A surrogate or a value past U+10FFFF gives kReplacementCharacter.
void AppendUtf8(char32_t code_point, std::string& out);

// Whether a screen shows nothing for it: white space, a control character or a
// format character, such as a zero-width joiner or a tag.
bool IsUnseen(char32_t code_point);

// Whether all of `text` is unseen.
bool IsUnseen(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_UNICODE_H_
