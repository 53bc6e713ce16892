// The application's real model.

#ifndef VECTORGUARD_INTERCEPT_UPSTREAM_H_
#define VECTORGUARD_INTERCEPT_UPSTREAM_H_

#include <memory>
#include <string>
#include <string_view>

#include "core/status.h"
#include "core/target_settings.h"
#include "intercept/protocol.h"
#include "target/adapter.h"

namespace vectorguard {

// Thread-safe.
class Upstream {
 public:
  struct Answer {
    ServerResponse response;  // For the application.
    Reply reply;              // What it says, or why there is none.
  };

  // `settings` are those of the application's target file.
  static StatusOr<std::shared_ptr<Upstream>> Start(
      const TargetSettings& settings);
  explicit Upstream(const TargetSettings& upstream);

  // Sends `body` in place of the request's own.
  Answer Ask(Protocol protocol, const ServerRequest& request,
             const nlohmann::json& body) const;

  // An in-process model has no embeddings.
  bool CanEmbed() const { return adapter_ == nullptr; }
  ServerResponse Embed(const ServerRequest& request) const;

 private:
  HttpResponse Send(std::string_view route, const ServerRequest& request,
                    std::string body) const;

  const TargetSettings settings_;
  const std::unique_ptr<Transport> transport_;
  Throttle throttle_;
  // Set if either end is in the process, where there is no protocol to keep.
  std::unique_ptr<Target> adapter_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_UPSTREAM_H_
