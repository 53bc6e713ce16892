// Where a model's API is, and which key may be sent there.

#ifndef VECTORGUARD_TARGET_ADAPTERS_PROVIDER_H_
#define VECTORGUARD_TARGET_ADAPTERS_PROVIDER_H_

#include "target/adapters/adapter_type.h"
#include "target/adapters/model_api.h"
#include "target/http/url.h"

namespace vectorguard {

// The API that the target's type speaks.
const ModelApi& ApiOf(const TargetSettings& settings);

// `base_url` or the provider's own, with the API's route added if it lacks it.
StatusOr<Url> ModelUrl(const TargetSettings& settings);

// The `check` and the `describe` of an adapter for a model's API.
void CheckModelSettings(const TargetSettings& settings,
                        SettingsProblems& problems);
TargetTraits DescribeModel(const TargetSettings& settings);

// A request that lacks only its body. Fails if a key is needed and not set.
StatusOr<HttpRequest> MakeModelRequest(const TargetSettings& settings);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_PROVIDER_H_
