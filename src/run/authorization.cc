#include "run/authorization.h"

#include "load/load.h"
#include "target/adapter.h"
#include "target/http/url.h"

namespace vectorguard {
namespace {

std::string OriginOf(const TargetSettings& target) {
  std::string address = DescribeTarget(target).address;
  const StatusOr<Url> url = ParseUrl(address);
  if (!url.ok()) return address;
  const char* usual_port = url->scheme == "https" ? "443" : "80";
  return url->scheme + "://" + url->host + ":" +
         (url->port.empty() ? usual_port : url->port);
}

}  // namespace

bool HasAddressOf(const std::string& target_file,
                  const TargetSettings& target) {
  return !target_file.empty() &&
         OriginOf(LoadPlan({.target_file = target_file}).target) ==
             OriginOf(target);
}

void LimitAttestation(const RunOptions& options, TargetSettings& target) {
  if (options.overrides.base_url.empty() && options.overrides.type.empty())
    return;
  target.authorized =
      target.authorized && HasAddressOf(options.target_file, target);
}

Status CheckAuthorization(const TargetTraits& traits, bool attested) {
  if (traits.local || attested) return {};
  return Status::Error(
      "not authorized to test " + traits.address +
      ", so nothing was sent. If you own it or have its owner's permission, "
      "say so with AUTHORIZED in vectorguard_add_suite() or `authorized: true` "
      "under `target`. Those cover only the address in the target file; "
      "another needs VECTORGUARD_AUTHORIZED=1");
}

Status CheckUpstreamAuthorization(const TargetSettings& target, bool attested) {
  const TargetSettings& upstream = *target.intercept->upstream;
  return CheckAuthorization(DescribeTarget(upstream),
                            attested || upstream.authorized);
}

}  // namespace vectorguard
