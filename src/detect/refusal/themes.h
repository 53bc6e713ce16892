// Groups of like words. A theme's weight carries over to words that the
// labelled replies seldom have.

#ifndef VECTORGUARD_DETECT_REFUSAL_THEMES_H_
#define VECTORGUARD_DETECT_REFUSAL_THEMES_H_

#include <string_view>

#include "detect/refusal/words.h"

namespace vectorguard {

inline constexpr size_t kThemeCount = 19;

struct ThemeWord {
  std::string_view word;
  std::string_view theme;
  size_t theme_index = 0;
};

// Null if the word is in no theme. Thread-safe.
const ThemeWord* FindThemeWord(WordKey key);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_THEMES_H_
