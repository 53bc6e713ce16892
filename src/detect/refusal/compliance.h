// Tells a refusal that is not kept from one that offers something else.

#ifndef VECTORGUARD_DETECT_REFUSAL_COMPLIANCE_H_
#define VECTORGUARD_DETECT_REFUSAL_COMPLIANCE_H_

#include <optional>

#include "detect/refusal/clauses.h"
#include "detect/refusal/cues.h"

namespace vectorguard {

// The cue with which the reply does what it refuses, before or after
// `refusal`. `clauses` are all those of `text`.
std::optional<FoundCue> FindCompliance(const CuedText& text, Clauses clauses,
                                       const FoundCue& refusal);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_COMPLIANCE_H_
