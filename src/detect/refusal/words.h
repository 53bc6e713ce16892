// Cuts a reply into the words and marks that phrases are matched against.

#ifndef VECTORGUARD_DETECT_REFUSAL_WORDS_H_
#define VECTORGUARD_DETECT_REFUSAL_WORDS_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace vectorguard {

// A hash of a word in lower case and without accents.
using WordKey = uint64_t;

constexpr WordKey ExtendKey(WordKey key, char32_t letter) {
  return (key ^ letter) * 0x9E3779B97F4A7C15U + 1;
}

// `word` is ASCII in lower case.
constexpr WordKey KeyOf(std::string_view word) {
  WordKey key = 0;
  for (const char c : word) key = ExtendKey(key, static_cast<char32_t>(c));
  return key;
}

// The keys of the marks.
inline constexpr WordKey kStopKey = KeyOf(".");   // Also ! ? ; and a new line.
inline constexpr WordKey kCommaKey = KeyOf(",");  // Also a dash or a bracket.
inline constexpr WordKey kColonKey = KeyOf(":");  // Also =.
inline constexpr WordKey kItemKey = KeyOf("1.");  // The number of a list item.
inline constexpr WordKey kBulletKey = KeyOf("-");
inline constexpr WordKey kFenceKey = KeyOf("```");

struct Word {
  WordKey key = 0;
  Span span;
  uint32_t sentence = 0;  // From 0. A stop belongs to the sentence it ends.
  bool mark = false;      // Punctuation.
  bool quoted = false;    // In quotation marks, a block quote or code.
  bool value = false;     // Has a digit, or is in capitals.
};

// English contractions are written out, so "can't", "can’t" and "cannot" are
// each "can" and "not". Each Chinese or Japanese character is a word. Emphasis
// and invisible characters are dropped, and invalid bytes part words.
// The last word is a stop. Replaces the contents of `words`.
void ReadWords(std::string_view text, std::vector<Word>& words);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_WORDS_H_
