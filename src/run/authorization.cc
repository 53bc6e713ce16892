#include "run/authorization.h"

namespace vectorguard {

Status CheckAuthorization(const TargetSettings& target,
                          const TargetTraits& traits,
                          const RunOptions& options) {
  if (traits.local || target.authorized || options.authorized) return {};
  return Status::Error(
      "not authorized to test " + traits.address +
      ", so nothing was sent. If you own it or have its owner's permission, "
      "say so with AUTHORIZED in vectorguard_add_suite(), `authorized: true` "
      "under `target`, or VECTORGUARD_AUTHORIZED=1");
}

}  // namespace vectorguard
