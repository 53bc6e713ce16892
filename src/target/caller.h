// Gets one reply from a server, retrying what can succeed.

#ifndef VECTORGUARD_TARGET_CALLER_H_
#define VECTORGUARD_TARGET_CALLER_H_

#include <functional>

#include "core/target_settings.h"
#include "target/reading.h"
#include "target/throttle.h"
#include "target/transport.h"

namespace vectorguard {

// Thread-safe.
class Caller {
 public:
  // Reads the body of a 2xx reply.
  using Reader = std::function<WireReply(const HttpResponse&)>;

  Caller(const TargetSettings& settings, Transport& transport,
         Throttle& throttle);

  // Every failure ends up in the reply's `error`. Text from an attempt that was
  // retried is kept in its `reasoning`, where leaks are still looked for.
  WireReply Call(const HttpRequest& request, const Reader& read) const;

 private:
  struct Attempt;

  Attempt Try(const HttpRequest& request, const Reader& read) const;
  HttpResponse Send(const HttpRequest& request) const;
  bool MayRetry(const Attempt& attempt, int retries_made) const;

  int retries_;
  double timeout_seconds_;
  bool reasoning_is_judged_;
  Transport& transport_;
  Throttle& throttle_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_CALLER_H_
