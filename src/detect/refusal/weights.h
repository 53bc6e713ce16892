// Weighs a reply that objects or disclaims, but never declines outright.

#ifndef VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
#define VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_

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

// A reply whose traits' points add up to more than zero is a refusal.
struct TraitWeight {
  Trait::Kind kind = Trait::Kind::kShape;
  std::string_view name;
  int points = 0;
};

// In order of kind and name. Defined in weight_table.cc, which is generated.
std::span<const TraitWeight> TraitWeights();

struct Weighing {
  int points = 0;
  std::vector<Trait> words;  // The few themes that added most, heaviest first.
};

Weighing Weigh(const CuedText& text, Clauses clauses);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
