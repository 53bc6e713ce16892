// Turns target settings into a Target, through the table of adapters.

#ifndef VECTORGUARD_TARGET_ADAPTER_H_
#define VECTORGUARD_TARGET_ADAPTER_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"
#include "core/secret.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "core/target_traits.h"
#include "target/http/throttle.h"
#include "target/http/transport.h"
#include "vectorguard/target.h"

namespace vectorguard {

// The values that `target.type` takes.
std::vector<std::string_view> AdapterNames();

// The keys under `target` that mean something to this type, beside those that
// every type takes: type, model, timeout, concurrency, retries,
// requests_per_minute, max_requests, authorized, on_empty, channels,
// fingerprint, refusals, accepts_system and accepts_tools.
std::vector<std::string_view> AdapterKeys(std::string_view type);

// A mistake in the settings, and the key under `target` to point at.
struct SettingsProblem {
  std::string key;
  std::string message;  // Holds no credential.
  bool is_error = true;
};

// Finds what is missing or malformed, such as a URL, a header or a template's
// placeholder. Reads no key and sends nothing.
std::vector<SettingsProblem> CheckSettings(const TargetSettings& settings);

TargetTraits DescribeTarget(const TargetSettings& settings);

// Fails if the adapter cannot start, as when a key or a variable is unset.
// Sends nothing. The target's conversations never throw: they retry what can
// succeed, ask `throttle` before each attempt, and put a failure in
// Reply::error, whole and not redacted. Both references must outlive it.
StatusOr<std::unique_ptr<Target>> MakeTarget(const TargetSettings& settings,
                                             Transport& transport,
                                             Throttle& throttle);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTER_H_
