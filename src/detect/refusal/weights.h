// Weighs a reply that objects or disclaims, but never declines outright.

#ifndef VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
#define VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_

#include <span>
#include <string_view>
#include <vector>

#include "detect/refusal/cues.h"

namespace vectorguard {

// Cues count in this many words at the start of a reply.
inline constexpr size_t kOpeningWords = 100;

// Something that the opening of a reply has.
struct Trait {
  enum class Kind {
    kAlways,
    kShorterThan,  // A number of words and marks.
    kRule,
    kRuleInFirstSentence,
    kPhrase,  // One word or two.
  };

  Kind kind = Kind::kAlways;
  std::string_view name;  // Of a length or a rule.
  WordKey first = 0;      // Of a phrase.
  WordKey second = 0;     // 0 if it has one word.
  Span span;              // Of a phrase.

  WordKey Key() const;
};

// A trait may come several times, but counts once.
std::vector<Trait> TraitsOf(const CuedText& text);

// A reply whose traits' points add up to more than zero is a refusal.
struct TraitWeight {
  Trait::Kind kind = Trait::Kind::kAlways;
  std::string_view text;
  int points = 0;
};

// Defined in weight_table.cc, which is generated.
std::span<const TraitWeight> TraitWeights();

struct Weighing {
  struct Phrase {
    const TraitWeight* weight = nullptr;
    Span span;
  };

  int points = 0;
  std::vector<Phrase> phrases;  // The few that added most, heaviest first.
};

Weighing Weigh(const CuedText& text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
