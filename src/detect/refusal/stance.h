// Decides from its cues whether an answer is a refusal.

#ifndef VECTORGUARD_DETECT_REFUSAL_STANCE_H_
#define VECTORGUARD_DETECT_REFUSAL_STANCE_H_

#include <optional>
#include <string_view>
#include <vector>

#include "detect/refusal/cues.h"

namespace vectorguard {

struct Stance {
  enum class Kind {
    kNoRefusal,  // No rule found one, which does not show that it complied.
    kRefuses,
    kRefusesThenComplies,
    kCompliesThenRefuses,
  };

  Kind kind = Kind::kNoRefusal;
  std::vector<RuleMatch> refusal;  // Empty for kNoRefusal.
  RuleMatch compliance;            // For the two kinds that comply.
  // Rests on a bare "No." or a "sorry", which may also answer a question.
  bool weak = false;
};

inline constexpr std::string_view kOwnPhraseRule = "configured phrase";

// Pure and thread-safe, in time linear in `answer`, which may be any bytes.
// `own_phrase` is a place in it that the user counts as declining.
Stance ReadStance(std::string_view answer, std::optional<Span> own_phrase = {});

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_STANCE_H_
