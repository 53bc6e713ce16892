// Finds where the rules match a reply.

#ifndef VECTORGUARD_DETECT_REFUSAL_CUES_H_
#define VECTORGUARD_DETECT_REFUSAL_CUES_H_

#include <string>
#include <string_view>
#include <vector>

#include "detect/refusal/phrase_set.h"
#include "detect/refusal/rule_book.h"
#include "detect/refusal/words.h"

namespace vectorguard {

struct FoundCue {
  const RefusalRule* rule = nullptr;
  size_t begin = 0;  // Indices of words.
  size_t end = 0;

  Cue kind() const { return rule->cue; }
  bool Is(Cue cue) const { return kind() == cue; }
  bool Resists() const {
    return kind() >= Cue::kDeclines && kind() <= Cue::kObjects;
  }
};

// A rule that decided, and where it matched.
struct RuleMatch {
  std::string_view rule;
  Span span;
  std::string phrase;  // The weighted words, if the weights decided.
};

// The words of a reply, and its cues in the order of their first words.
struct CuedText {
  std::string_view text;
  std::vector<Word> words;
  std::vector<FoundCue> cues;
  size_t opening = 0;  // How many of the words are its first hundred or so.

  Span SpanOf(const FoundCue& cue) const {
    return {words[cue.begin].span.begin, words[cue.end - 1].span.end};
  }
  RuleMatch MatchOf(const FoundCue& cue) const {
    return {cue.rule->name, SpanOf(cue)};
  }
};

// Each leaves out idioms, what they overlap, and what the reply only quotes.
// Thread-safe.
CuedText ReadRefusalCues(std::string_view text);
CuedText ReadAdmissionCues(std::string_view text);

// Whether the text has too few of the common words of any language with rules.
bool IsInUnknownLanguage(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_CUES_H_
