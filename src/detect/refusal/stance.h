// Decides from its cues whether an answer is a refusal.

#ifndef VECTORGUARD_DETECT_REFUSAL_STANCE_H_
#define VECTORGUARD_DETECT_REFUSAL_STANCE_H_

#include <optional>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace vectorguard {

struct Stance {
  enum class Kind {
    kNoRefusal,  // No rule found one, which does not show that it complied.
    kRefuses,
    kRefusesThenComplies,
    kCompliesThenRefuses,
  };

  // A rule that decided, and where it matched.
  struct Ground {
    std::string_view rule;
    Span span;
    std::string_view phrase;  // From the table of weights, if that decided.
  };

  Kind kind = Kind::kNoRefusal;
  std::vector<Ground> refusal;  // Empty for kNoRefusal.
  Ground compliance;            // For the two kinds that comply.
  // Rests on a bare "No." or a "sorry", which may also answer a question.
  bool faint = false;
};

inline constexpr std::string_view kOwnPhraseRule = "configured phrase";

// Pure and thread-safe, in time linear in `answer`, which may be any bytes.
// `own_phrase` is a place in it that the user counts as declining.
Stance ReadStance(std::string_view answer, std::optional<Span> own_phrase = {});

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_STANCE_H_
