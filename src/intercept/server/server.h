// An HTTP server on loopback. It has a folder, and so a translation unit, of
// its own, so that nothing else is compiled with cpp-httplib's header.

#ifndef VECTORGUARD_INTERCEPT_SERVER_SERVER_H_
#define VECTORGUARD_INTERCEPT_SERVER_SERVER_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/status.h"

namespace vectorguard {

inline constexpr size_t kMaxModelRequestBytes = size_t{32} << 20;

struct ServerRequest {
  std::string path;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;  // Empty if it is too large.
  bool too_large = false;
};

struct ServerResponse {
  int status = 200;
  std::string content_type = "application/json";
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

class LoopbackServer {
 public:
  // Called from several threads.
  using Handler = std::function<ServerResponse(const ServerRequest&)>;

  // Serves until it is destroyed. Fails if the port is in use.
  static StatusOr<std::unique_ptr<LoopbackServer>> Start(int port,
                                                         Handler handler);
  virtual ~LoopbackServer() = default;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_SERVER_SERVER_H_
