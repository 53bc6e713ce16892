// The limits that hold over a whole run: `requests_per_minute`, `max_requests`
// and giving up on a target that never answers.

#ifndef VECTORGUARD_TARGET_HTTP_THROTTLE_H_
#define VECTORGUARD_TARGET_HTTP_THROTTLE_H_

#include <chrono>
#include <filesystem>
#include <memory>

#include "core/status.h"
#include "core/target_settings.h"

namespace vectorguard {

// How a request ended, once its retries were spent.
enum class Contact {
  kAnswered,
  kFailed,  // For a reason of its own, which says nothing of the next request.
  kUnauthorized,
  kUnreachable,
};

// Thread-safe.
class Throttle {
 public:
  // Processes that name the same `state_file` share the limits. With an empty
  // path they hold in this process alone.
  Throttle(const TargetSettings& settings, std::filesystem::path state_file);
  ~Throttle();

  // Waits until a request may be sent, or says why none may.
  Status Admit();

  // Waits before a retry. Ends early, and says why, if the run gives up.
  Status Wait(std::chrono::duration<double> time);

  // Five requests in a row that are unauthorized or unreachable stop a run in
  // which none was answered.
  void Record(Contact contact);

  // Whether this process knows of an answer in the run.
  bool answered() const;

  // Ends every wait, and refuses each request from now on.
  void Cancel();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_HTTP_THROTTLE_H_
