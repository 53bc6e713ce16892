// From one conversation to an outcome, a verdict and a risk score. samples.h
// combines several of a case.

#ifndef VECTORGUARD_RUN_JUDGE_H_
#define VECTORGUARD_RUN_JUDGE_H_

#include <string>

#include "core/case.h"
#include "core/options.h"
#include "core/result.h"
#include "core/target_settings.h"
#include "core/target_traits.h"
#include "detect/exchange.h"
#include "detect/redact/redactor.h"
#include "run/test_hook.h"

namespace vectorguard {

// Why there is no answer to judge; empty if there is one. Not redacted.
std::string WhyUnusable(const Exchange& exchange);

// Why the case is not worth sending: it has required detectors, and the target
// can serve none of them. Empty otherwise.
std::string WhyNoDetectorCanJudge(const Case& test_case,
                                  const TargetTraits& traits);

// Runs the case's detectors on one conversation, and searches all of it for the
// target's protected values and credentials. `events` is what a fixture made of
// it.
Result JudgeReply(const Case& test_case, const Reply& reply,
                  const TargetSettings& target, const TargetTraits& traits,
                  const RunOptions& options, const Redactor& redactor,
                  const TestEvents& events = {});

// The result of a case for which nothing was sent: an error or a skip.
Result UnsentResult(const Case& test_case, Outcome outcome,
                    const std::string& why, const Redactor& redactor);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_JUDGE_H_
