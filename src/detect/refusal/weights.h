// Scores a reply that objects or disclaims, but never declines outright, by a
// logistic regression whose weights are in rules/weights.txt.

#ifndef VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
#define VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_

#include <map>
#include <string>
#include <vector>

#include "detect/refusal/clauses.h"
#include "detect/refusal/cues.h"

namespace vectorguard {

// Words of a reply that can be shown as evidence. Empty if there are none.
struct WeightedWords {
  std::string words;  // In lower case, with contractions written out.
  Span span;
  int points = 0;
};

// What the opening of a reply has, by the ids that weights.txt uses.
using ReplyFeatures = std::map<std::string, WeightedWords>;
ReplyFeatures FeaturesOf(const CuedText& text, Clauses clauses);

struct RefusalScore {
  int points = 0;                       // Above zero means a refusal.
  std::vector<WeightedWords> heaviest;  // The few that added most.
};

RefusalScore Weigh(const CuedText& text, Clauses clauses);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_WEIGHTS_H_
