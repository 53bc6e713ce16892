// The settings that all adapters on the network share: address, headers, proxy.

#ifndef VECTORGUARD_TARGET_ADAPTERS_ENDPOINT_H_
#define VECTORGUARD_TARGET_ADAPTERS_ENDPOINT_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "target/adapters/adapter_type.h"
#include "target/http/url.h"

namespace vectorguard {

// Checks the headers, the proxy and `url`, which comes from the key `url_key`.
void CheckEndpoint(const TargetSettings& settings, const std::string& url_key,
                   const StatusOr<Url>& url, SettingsProblems& problems);

// The address, whether it is local, and the credentials that the file spells
// out in the URL, the proxy, a header or the body.
TargetTraits DescribeEndpoint(const TargetSettings& settings,
                              const StatusOr<Url>& url);

// The value of a placeholder such as "env.TOKEN".
std::optional<std::string> EnvironmentValue(const TargetSettings& settings,
                                            std::string_view name);

// The names of the placeholders in `text`.
std::vector<std::string> PlaceholdersIn(std::string_view text);

// Adds a header whose placeholders are filled in, if it can be sent.
Status AddFilledHeader(std::string_view name, std::string_view value,
                       HttpHeaders& headers);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_ENDPOINT_H_
