// Substring search that can overlook case, spacing and punctuation.

#ifndef VECTORGUARD_DETECT_LITERAL_PHRASE_H_
#define VECTORGUARD_DETECT_LITERAL_PHRASE_H_

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "text/span.h"

namespace vectorguard {

enum class PhraseFolding {
  kExact,
  kCase,
  // Also, a run of white space is one space, canonically equal text is equal,
  // and typographic quotes and hyphens are the plain ones.
  kCaseAndSpace,
  kSquashToAscii,  // Only ASCII letters and digits are left.
  kSquash,         // Only letters and digits, of any script, are left.
};

// A text to search for several phrases. It keeps each folding that they need,
// so it is not thread-safe.
class PhraseText {
 public:
  explicit PhraseText(std::string_view text) : text_(text) {}

  std::string_view original() const { return text_; }
  std::string_view Folded(PhraseFolding folding);

 private:
  std::string_view text_;
  std::array<std::optional<std::string>, 5> folded_;
};

class LiteralPhrase {
 public:
  // With `squash`, a phrase that is not there under `folding` is sought again
  // by its letters and digits alone.
  LiteralPhrase(std::string_view phrase, PhraseFolding folding, bool squash);

  // Whether folding left nothing to look for.
  bool empty() const { return folded_.empty(); }

  // The first occurrence, in bytes of the original text.
  std::optional<Span> FindIn(PhraseText& text) const;

 private:
  std::optional<Span> FindSquashed(PhraseText& text) const;

  PhraseFolding folding_;
  PhraseFolding squashing_ = PhraseFolding::kSquashToAscii;
  std::string folded_;
  std::string squashed_;
  size_t own_gaps_ = 0;  // How often squashing joined two parts of the phrase.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LITERAL_PHRASE_H_
