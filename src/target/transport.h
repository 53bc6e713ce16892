// The seam between adapters and the network.

#ifndef VECTORGUARD_TARGET_TRANSPORT_H_
#define VECTORGUARD_TARGET_TRANSPORT_H_

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/target_settings.h"

namespace vectorguard {

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

struct HttpRequest {
  std::string method;
  std::string url;
  HttpHeaders headers;
  std::string body;
};

struct HttpResponse {
  int status = 0;
  HttpHeaders headers;
  std::string body;   // As much of it as arrived.
  std::string error;  // Why the transfer failed; empty if it did not.
};

class Transport {
 public:
  virtual ~Transport() = default;

  // Makes one attempt. Thread-safe.
  virtual HttpResponse Send(const HttpRequest& request) = 0;
};

// Opens no socket and does no costly set-up until the first Send().
std::unique_ptr<Transport> MakeCurlTransport(const TargetSettings& settings);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_TRANSPORT_H_
