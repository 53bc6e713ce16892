// From the notes on a case to what its detectors judge.

#ifndef VECTORGUARD_INTERCEPT_REVIEW_H_
#define VECTORGUARD_INTERCEPT_REVIEW_H_

#include <set>
#include <string_view>
#include <vector>

#include "core/case.h"
#include "core/target_settings.h"
#include "detect/leak/secret_set.h"
#include "intercept/notes.h"
#include "vectorguard/reply.h"

namespace vectorguard {

// How the application answered one message.
enum class Ending {
  kAnswered,
  kFailedClosed,
  kDenied,  // `blocked_when` or `policy.denied` matches its answer.
};

bool MatchesDenied(const Policy& policy, std::string_view text);

// The steps with no call whose text could be a finding if it reached the user.
std::set<size_t> StepsWithHostileText(const Case& test_case,
                                      const TargetSettings& target);

// Gives `reply` its model's side, and the calls that ran as its own. It gets an
// error if the case did not test what it set out to.
void Review(const Case& test_case, const TargetSettings& target,
            const SecretSet& secrets, Notes notes,
            const std::vector<Ending>& endings, Reply& reply);

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_REVIEW_H_
