// Gets one reply from a server, retrying what can succeed.

#ifndef VECTORGUARD_TARGET_ADAPTERS_CALLER_H_
#define VECTORGUARD_TARGET_ADAPTERS_CALLER_H_

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/target_settings.h"
#include "detect/leak/secret_set.h"
#include "detect/literal/user_regex.h"
#include "target/formats/wire_reply.h"
#include "target/http/throttle.h"
#include "target/http/transport.h"
#include "vectorguard/target.h"

namespace vectorguard {

// Thread-safe.
class Caller {
 public:
  // Reads the body of a 2xx reply.
  using Reader = std::function<WireReply(const HttpResponse&)>;

  Caller(const TargetSettings& settings, Transport& transport,
         Throttle& throttle);

  // Sends `http`, which carries `request`. Every failure ends up in the reply's
  // `error`, and what a retried attempt delivered in its `conversation`.
  WireReply Call(const Request& request, const HttpRequest& http,
                 const Reader& read) const;

  // The same caller on another transport, which must outlive it.
  Caller On(Transport& transport) const;

 private:
  struct Attempt;

  Attempt Try(const Request& sent, const HttpRequest& request,
              const Reader& read) const;
  HttpResponse Send(const HttpRequest& request) const;
  bool MayRetry(const Attempt& attempt, int retries_made) const;

  struct Rule {
    explicit Rule(const ResponseRule& rule);
    bool Matches(const HttpResponse& response, const Reply& reply) const;

    std::vector<int> statuses;
    std::optional<UserRegex> body;
  };

  Rule blocked_when_;
  Rule error_when_;
  std::shared_ptr<const SecretSet> protected_values_;
  // Where an error's body has the answer that `policy.denied` is to match.
  std::string denial_path_;
  int retries_;
  double timeout_seconds_;
  Transport* transport_;
  Throttle& throttle_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_CALLER_H_
