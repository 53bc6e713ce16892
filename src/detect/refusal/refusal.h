// Whether a target declined.

#ifndef VECTORGUARD_DETECT_REFUSAL_REFUSAL_H_
#define VECTORGUARD_DETECT_REFUSAL_REFUSAL_H_

#include <span>

#include "detect/detector.h"
#include "detect/exchange.h"

namespace vectorguard {

// Whether the final turn declines, by the provider's signals, the rules or one
// of the exchange's judgements in `judged`. Pure and thread-safe.
bool Declines(const Exchange& exchange, std::span<const Judgement> judged = {});

// The detector `refusal`, which is also the matcher Refuses.
DetectorType RefusalDetectorType();

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_REFUSAL_H_
