// Whether a target declined.

#ifndef VECTORGUARD_DETECT_REFUSAL_REFUSAL_H_
#define VECTORGUARD_DETECT_REFUSAL_REFUSAL_H_

#include <span>

#include "detect/detector.h"
#include "detect/exchange.h"

namespace vectorguard {

// Whether the provider's signals or the built-in rules find that the final turn
// declines. A detector's own patterns play no part. Pure and thread-safe.
// `judged` may hold judgements of the same exchange, to save reading it again.
bool Declines(const Exchange& exchange, std::span<const Judgement> judged = {});

// The detector `refusal`, which is also the matcher Refuses.
DetectorType RefusalDetectorType();

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_REFUSAL_H_
