// The gate before any request. docs/responsible-use.md gives the reasons.

#ifndef VECTORGUARD_RUN_AUTHORIZATION_H_
#define VECTORGUARD_RUN_AUTHORIZATION_H_

#include <string>

#include "core/options.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "core/target_traits.h"

namespace vectorguard {

// Whether `target` has the scheme, host and port that are written in
// `target_file`, which are all that an attestation beside that file covers.
bool HasAddressOf(const std::string& target_file, const TargetSettings& target);

// Takes back the target's `authorized: true` if `options` point it elsewhere.
void LimitAttestation(const RunOptions& options, TargetSettings& target);

// Passes a target in this process or on loopback, and any that is `attested`.
Status CheckAuthorization(const TargetTraits& traits, bool attested);

// The same for `intercept.upstream`, which the target's attestation covers too.
Status CheckUpstreamAuthorization(const TargetSettings& target, bool attested);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_AUTHORIZATION_H_
