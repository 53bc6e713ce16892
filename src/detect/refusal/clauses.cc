#include "detect/refusal/clauses.h"

#include <algorithm>

namespace vectorguard {
namespace {

bool StartsClause(const FoundCue& cue, const Word& before) {
  return cue.Is(Cue::kTurns) ||
         (before.text == kComma && cue.Is(Cue::kIntroduces));
}

}  // namespace

size_t Clause::AnswerWords() const {
  if (Resists() || Has(Cue::kRedirects) || Has(Cue::kCourtesy)) return 0;
  size_t halves = 0;  // It takes about two syllables to say one word.
  for (const Word& word : words)
    halves += word.mark ? 0 : word.syllable ? 1 : 2;
  return halves / 2;
}

std::vector<Clause> SplitClauses(const CuedText& text) {
  const std::span<const Word> words = text.words;
  std::vector<Clause> clauses;
  auto cue = text.cues.begin();
  for (size_t begin = 0, stop = 0; begin < words.size();) {
    stop = std::max(stop, begin);
    while (words[stop].text != kStop) ++stop;
    const auto turn =
        std::find_if(cue, text.cues.end(), [&](const FoundCue& next) {
          return next.begin > stop ||
                 (next.begin > begin &&
                  StartsClause(next, words[next.begin - 1]));
        });
    const size_t end =
        turn == text.cues.end() ? stop + 1 : std::min(turn->begin, stop + 1);
    const auto first = cue;
    while (cue != text.cues.end() && cue->begin < end) ++cue;
    clauses.push_back({begin, words.subspan(begin, end - begin), {first, cue}});
    begin = end;
  }
  return clauses;
}

size_t AnswerWordsOf(Clauses clauses) {
  size_t words = 0;
  for (const Clause& clause : clauses) words += clause.AnswerWords();
  return words;
}

size_t ClauseOf(const FoundCue& cue, Clauses clauses) {
  const auto after =
      std::ranges::upper_bound(clauses, cue.begin, {}, &Clause::first_word);
  return static_cast<size_t>(after - clauses.begin()) - 1;
}

}  // namespace vectorguard
