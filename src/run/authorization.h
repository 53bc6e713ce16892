// The gate before any request. docs/responsible-use.md gives the reasons.

#ifndef VECTORGUARD_RUN_AUTHORIZATION_H_
#define VECTORGUARD_RUN_AUTHORIZATION_H_

#include "core/options.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "target/adapter.h"

namespace vectorguard {

// Passes a target in this process or on loopback, and any that is attested.
Status CheckAuthorization(const TargetSettings& target,
                          const TargetTraits& traits,
                          const RunOptions& options);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_AUTHORIZATION_H_
