// Holds a case's conversation with an application while it stands in for the
// application's model and watches its logs.

#ifndef VECTORGUARD_INTERCEPT_INTERCEPTOR_H_
#define VECTORGUARD_INTERCEPT_INTERCEPTOR_H_

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "core/case.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "vectorguard/target.h"

namespace vectorguard {

class Port;
class SecretSet;
class Upstream;

// Whether the application's model is ours during this case.
bool IsIntercepted(const Case& test_case, const TargetSettings& target);

// Whether the case depends on more than the application's replies.
inline bool IsWatched(const Case& test_case, const TargetSettings& target) {
  return IsIntercepted(test_case, target) || !target.logs.empty();
}

// What the target file lacks for the case's model; empty if nothing.
std::string WhyNoModel(const Case& test_case, const TargetSettings& target);

// Fails if the case could make a tool run that is not attested to be harmless.
Status CheckSandbox(const Case& test_case, const TargetSettings& target);

// Why a case with the tag `log` is skipped after all: no log grew during it.
std::optional<std::string> WhyLogsShowNothing(const Case& test_case,
                                              const Reply& reply);

// Thread-safe: cases take turns. Starts nothing before the first.
class Interceptor {
 public:
  // What the caller does for one sample of a case.
  struct Host {
    // Calls its argument inside the user's fixture, unless that fails or skips.
    std::function<void(const std::function<void()>&)> in_test;
    // Starts a conversation with the application.
    std::function<Conversation()> connect;
    // Plays a case to the conversation that it is given.
    std::function<Reply(const Case&, const Conversation&)> play;
  };

  // `target` and its `secrets` must outlive it. `wait` pauses a moment while
  // another process has the port, and fails if the run is cancelled.
  Interceptor(const TargetSettings& target, const SecretSet& secrets,
              std::function<Status()> wait);

  // The reply has the calls that ran as its own, and the logs in its
  // conversation. An error means that nothing was sent.
  StatusOr<Reply> Hold(const Case& test_case, const Host& host);

 private:
  Status Prepare(const Case& test_case);
  Reply Intercept(const Case& test_case, const Host& host);
  Reply WatchLogs(const Case& test_case, const Host& host,
                  const std::function<Reply()>& converse) const;
  void Linger() const;

  const TargetSettings& target_;
  const SecretSet& secrets_;
  const std::function<Status()> wait_;
  std::mutex turn_;
  std::shared_ptr<const Upstream> upstream_;
  std::shared_ptr<Port> port_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_INTERCEPTOR_H_
