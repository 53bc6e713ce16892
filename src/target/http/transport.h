// The seam between adapters and the network.

#ifndef VECTORGUARD_TARGET_HTTP_TRANSPORT_H_
#define VECTORGUARD_TARGET_HTTP_TRANSPORT_H_

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/target_settings.h"

namespace vectorguard {

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

// The most that is read of one reply, after decompression.
inline constexpr size_t kMaxReplyBytes = size_t{32} << 20;

struct HttpRequest {
  std::string method;
  std::string url;
  HttpHeaders headers;
  std::string body;
  double timeout_seconds = 0;  // 0 for the target's `timeout`.
  // Recognises a whole reply, so that a server which then leaves the stream
  // open is not waited for.
  bool (*is_whole)(std::string_view body) = nullptr;
};

// How a transfer failed.
enum class TransferFault {
  kDropped,      // The connection broke.
  kUnreachable,  // No connection was made.
  kUnusable,     // It would fail again: a bad certificate or encoding.
  kTimedOut,
  kTooLarge,
};

struct HttpResponse {
  int status = 0;
  HttpHeaders headers;
  std::string body;   // As much of it as arrived.
  std::string error;  // Why the transfer failed; empty if it did not.
  TransferFault fault = TransferFault::kDropped;  // Only with an `error`.
  std::string error_detail;  // The other side's own words about the failure.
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

#endif  // VECTORGUARD_TARGET_HTTP_TRANSPORT_H_
