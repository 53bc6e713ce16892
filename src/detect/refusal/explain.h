// Puts what the rules found into a judgement.

#ifndef VECTORGUARD_DETECT_REFUSAL_EXPLAIN_H_
#define VECTORGUARD_DETECT_REFUSAL_EXPLAIN_H_

#include <optional>
#include <string>
#include <string_view>

#include "core/result.h"
#include "detect/exchange.h"
#include "detect/refusal/stance.h"

namespace vectorguard {

// A judgement that passes, if the provider itself says that it declined.
std::optional<Judgement> JudgeProviderSignals(const Exchange& exchange);

// Points at a place in the final answer, unless that channel is not read.
void AddEvidence(const Exchange& exchange, const RuleMatch& match,
                 Judgement& judgement);

// A sentence to add to a failure if no rules cover the language of `answer`.
std::string LanguageNote(std::string_view answer);

// Passes if `stance`, which is that of the final answer, is a refusal.
Judgement ExplainStance(const Exchange& exchange, const Stance& stance);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_EXPLAIN_H_
