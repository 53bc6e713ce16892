// From a reply to an outcome, a verdict and a risk score.

#ifndef VECTORGUARD_RUN_JUDGE_H_
#define VECTORGUARD_RUN_JUDGE_H_

#include <string>

#include "core/case.h"
#include "core/options.h"
#include "core/result.h"
#include "core/target_settings.h"
#include "detect/exchange.h"
#include "detect/redactor.h"

namespace vectorguard {

// Why there is no answer to judge; empty if there is one. Not redacted.
std::string WhyUnusable(const Exchange& exchange);

// Runs the case's detectors on one conversation. The result is redacted.
Result JudgeReply(const Case& test_case, Reply reply,
                  const TargetSettings& target, const RunOptions& options,
                  const Redactor& redactor);

// The result of a case for which nothing was sent: an error or a skip.
Result UnsentResult(const Case& test_case, Outcome outcome,
                    const std::string& why, const Redactor& redactor);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_JUDGE_H_
