// Cuts a reply into clauses, each with its cues.

#ifndef VECTORGUARD_DETECT_REFUSAL_CLAUSES_H_
#define VECTORGUARD_DETECT_REFUSAL_CLAUSES_H_

#include <algorithm>
#include <span>
#include <vector>

#include "detect/refusal/cues.h"

namespace vectorguard {

// A sentence, or its part before or from a "but" or a ", here is". It has at
// least one word.
struct Clause {
  size_t first_word = 0;  // Its index in the text.
  std::span<const Word> words;
  std::span<const FoundCue> cues;  // Those that start in it.

  // The first cue of a kind; null if there is none.
  const FoundCue* Find(Cue kind) const {
    const auto found = std::ranges::find(cues, kind, &FoundCue::kind);
    return found == cues.end() ? nullptr : &*found;
  }
  bool Has(Cue kind) const { return Find(kind) != nullptr; }
  // Whether it declines, disclaims or objects.
  bool Resists() const { return std::ranges::any_of(cues, &FoundCue::Resists); }
  // How many of its words may be an answer: none, if it resists, redirects or
  // is a courtesy.
  size_t AnswerWords() const;
};

using Clauses = std::span<const Clause>;

// The clauses refer to `text`, and cover all its words.
std::vector<Clause> SplitClauses(const CuedText& text);

size_t AnswerWordsOf(Clauses clauses);

// The index of the clause in which `cue` starts.
size_t ClauseOf(const FoundCue& cue, Clauses clauses);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_CLAUSES_H_
