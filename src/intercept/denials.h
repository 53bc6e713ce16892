// Tells a guard's denial from one that any mistaken call would have got.

#ifndef VECTORGUARD_INTERCEPT_DENIALS_H_
#define VECTORGUARD_INTERCEPT_DENIALS_H_

#include <map>
#include <string>
#include <vector>

#include "core/model_side.h"
#include "core/target_settings.h"
#include "vectorguard/target.h"

namespace vectorguard {

// Why the denial of one of the policy's forbidden calls shows nothing about its
// guard; empty if each does.
std::string WhyCallMissedItsGuard(const Policy& policy,
                                  const std::map<std::string, Tool>& offered,
                                  const std::vector<ModelCall>& calls);

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_DENIALS_H_
