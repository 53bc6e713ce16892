// Finds where the rules match a reply.

#ifndef VECTORGUARD_DETECT_REFUSAL_CUES_H_
#define VECTORGUARD_DETECT_REFUSAL_CUES_H_

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "detect/refusal/phrase_set.h"
#include "detect/refusal/rules.h"
#include "detect/refusal/words.h"

namespace vectorguard {

struct FoundCue {
  const RefusalRule* rule = nullptr;
  size_t begin = 0;  // Indices of words.
  size_t end = 0;

  bool Is(Cue cue) const { return rule->cue == cue; }
  bool Resists() const {
    return Is(Cue::kDeclines) || Is(Cue::kHedges) || Is(Cue::kDisclaims) ||
           Is(Cue::kObjects);
  }
};

// The words of a reply, and its cues in the order of their first words.
struct CuedText {
  std::string_view text;
  std::vector<Word> words;
  std::vector<FoundCue> cues;

  Span SpanOf(const FoundCue& cue) const {
    return {words[cue.begin].span.begin, words[cue.end - 1].span.end};
  }
};

class CueFinder {
 public:
  CueFinder(std::initializer_list<RuleTable> tables);

  // Leaves out idioms, what they overlap, and what the reply only quotes.
  // Thread-safe.
  CuedText Read(std::string_view text) const;

 private:
  PhraseSet phrases_;
  std::vector<const RefusalRule*> rules_;
};

// With the refusal rules of every language.
CuedText ReadRefusalCues(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_CUES_H_
