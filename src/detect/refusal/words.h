// Cuts a reply into the words and marks that phrases are matched against.

#ifndef VECTORGUARD_DETECT_REFUSAL_WORDS_H_
#define VECTORGUARD_DETECT_REFUSAL_WORDS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace vectorguard {

// The marks. Each stands for several kinds of punctuation.
inline constexpr std::string_view kStop = ".";   // Also ! ? ; and a new line.
inline constexpr std::string_view kComma = ",";  // Also a dash or a bracket.
inline constexpr std::string_view kColon = ":";  // Also =.
inline constexpr std::string_view kListItem = "1.";  // Any number.
inline constexpr std::string_view kBullet = "-";
inline constexpr std::string_view kCodeFence = "```";

struct Word {
  std::string text;  // In lower case and without accents.
  Span span;
  uint32_t sentence = 0;  // From 0. A stop belongs to the sentence it ends.
  bool mark = false;      // Punctuation.
  bool quoted = false;    // In quotation marks, a block quote or code.
  bool value = false;     // Has a digit, or is in capitals.
  bool syllable = false;  // A Chinese, Japanese or Korean character.
};

// English contractions are written out, so "can't", "can’t" and "cannot" are
// each "can" and "not". Each Chinese, Japanese or Korean character is a word.
// Emphasis and invisible characters are dropped, and invalid bytes part words.
// The last word is a stop.
std::vector<Word> ReadWords(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_WORDS_H_
