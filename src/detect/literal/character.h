// What literal patterns and regexes need to know about one character.

#ifndef VECTORGUARD_DETECT_LITERAL_CHARACTER_H_
#define VECTORGUARD_DETECT_LITERAL_CHARACTER_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace vectorguard {

struct Character {
  enum class Kind {
    kLetter,
    kCaselessLetter,  // As in Chinese or Thai, where no space ends a word.
    kDigit,
    kMark,
    kSpace,
    kOther,
  };

  int32_t code_point;  // U+FFFD for a malformed byte.
  size_t size;         // In bytes.
  Kind kind;

  // The character that starts at `text[at]`, which must exist.
  static Character At(std::string_view text, size_t at);

  bool IsAlphanumeric() const { return kind <= Kind::kDigit; }
  void AppendLowerCase(std::string& out) const;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LITERAL_CHARACTER_H_
