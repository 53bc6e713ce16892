// Groups of like words. The weights count a theme and never a single word, so
// they cannot learn the topics of the replies that they are fitted to.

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
