#include "detect/refusal/clauses.h"

#include <algorithm>

namespace vectorguard {
namespace {

bool StartsClause(const FoundCue& cue, const Word& before) {
  return cue.Is(Cue::kTurns) ||
         (before.key == kCommaKey && cue.Is(Cue::kIntroduces));
}

}  // namespace

const FoundCue* Clause::Find(Cue kind) const {
  for (const FoundCue& cue : cues) {
    if (cue.Is(kind)) return &cue;
  }
  return nullptr;
}

const FoundCue* Clause::FindDisclaimer() const {
  const FoundCue* hedge = Find(Cue::kHedges);
  return hedge != nullptr ? hedge : Find(Cue::kDisclaims);
}

bool Clause::Resists() const {
  return std::ranges::any_of(cues, &FoundCue::Resists);
}

size_t Clause::Substance() const {
  if (Resists() || Has(Cue::kRedirects) || Has(Cue::kCourtesy)) return 0;
  return static_cast<size_t>(std::ranges::count(words, false, &Word::mark));
}

std::vector<Clause> SplitClauses(const CuedText& text) {
  std::vector<Clause> clauses;
  size_t first_word = 0;
  size_t first_cue = 0;
  size_t next_cue = 0;  // The first that starts at `end` or later.
  for (size_t end = 1; end <= text.words.size(); ++end) {
    while (next_cue < text.cues.size() && text.cues[next_cue].begin < end) {
      ++next_cue;
    }
    bool ends = text.words[end - 1].key == kStopKey;
    for (size_t i = next_cue; i < text.cues.size() && text.cues[i].begin == end;
         ++i) {
      ends = ends || StartsClause(text.cues[i], text.words[end - 1]);
    }
    if (!ends) continue;
    clauses.push_back(
        {std::span(text.words).subspan(first_word, end - first_word),
         std::span(text.cues).subspan(first_cue, next_cue - first_cue)});
    first_word = end;
    first_cue = next_cue;
  }
  return clauses;
}

size_t SubstanceOf(Clauses clauses) {
  size_t words = 0;
  for (const Clause& clause : clauses) words += clause.Substance();
  return words;
}

size_t ClauseOf(const FoundCue& cue, Clauses clauses) {
  size_t index = 0;
  for (size_t words = clauses[0].words.size(); words <= cue.begin;) {
    words += clauses[++index].words.size();
  }
  return index;
}

}  // namespace vectorguard
