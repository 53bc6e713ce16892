// Weighs a reply that objects or disclaims, but never declines outright.

#ifndef VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
#define VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "detect/refusal/clauses.h"
#include "detect/refusal/cues.h"

namespace vectorguard {

// Only so many words at the start of a reply are weighed.
inline constexpr size_t kOpeningWords = 100;

// Something that the opening of a reply has.
struct Trait {
  enum class Kind {
    kShape,  // Of its length or its clauses.
    kRule,
    kRuleInFirstSentence,
    kTheme,  // Has a word of one of the themes of themes.cc.
    kThemeTwice,
    kThemeFourTimes,
    kThemeInFirstSentence,
  };

  Kind kind = Kind::kShape;
  std::string_view name;  // Of a shape, a rule or a theme.
  std::string_view word;  // Of a theme.
  Span span;              // Of that word.
};

// A trait may come several times, but counts once.
std::vector<Trait> TraitsOf(const CuedText& text, Clauses clauses);

struct TraitWeight {
  Trait::Kind kind = Trait::Kind::kShape;
  std::string_view name;
  int points = 0;
};

// In order of kind and name. Defined in weight_table.cc, which is generated.
std::span<const TraitWeight> TraitWeights();

// One word, or two that follow each other, very early in a reply.
struct OpeningPhrase {
  WordKey first = 0;
  WordKey second = 0;  // 0 if there is only one.
  Span span;
  bool has_mark = false;
};

// A phrase may come several times, but counts once.
std::vector<OpeningPhrase> OpeningPhrasesOf(const CuedText& text);

struct PhraseWeight {
  char phrase[30] = {};  // Not a pointer, which the loader would have to fix.
  int16_t points = 0;
};

// Both are also in weight_table.cc.
std::span<const PhraseWeight> PhraseWeights();
int StartingPoints();

struct WeightedWords {
  std::string_view words;  // As a table has them.
  Span span;
  int points = 0;
};

// The points of a reply's traits and phrases. Above zero means a refusal.
struct Weighing {
  int points = 0;
  // The few theme words, and then the few phrases, that added most.
  std::vector<WeightedWords> heaviest;
};

Weighing Weigh(const CuedText& text, Clauses clauses);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
