// The port on which an application finds its model, for one case at a time.

#ifndef VECTORGUARD_INTERCEPT_PORT_H_
#define VECTORGUARD_INTERCEPT_PORT_H_

#include <functional>
#include <memory>
#include <mutex>

#include "core/status.h"
#include "intercept/recent_messages.h"
#include "intercept/server/server.h"
#include "platform/port_lock.h"

namespace vectorguard {

// Thread-safe. The suites of one process share it, and processes take turns.
class Port {
 public:
  // While another process has the port, it calls `wait`, whose error ends the
  // waiting.
  static StatusOr<std::shared_ptr<Port>> Open(
      int number, const std::function<Status()>& wait);

  // Waits for its turn, and then gives every request to `handler` until `run`
  // returns. Outside such a turn, the port answers 503.
  void Serve(LoopbackServer::Handler handler, const std::function<void()>& run);

  // These are for `run`, and pass the messages on from one turn to the next.
  RecentMessages LoadRecentMessages() const;
  void Save(const RecentMessages& messages) const;

 private:
  ServerResponse Answer(const ServerRequest& request);
  void SetHandler(LoopbackServer::Handler handler);

  std::unique_ptr<PortLock> lock_;
  std::mutex turn_;
  std::mutex handler_mutex_;
  LoopbackServer::Handler handler_;
  std::unique_ptr<LoopbackServer> server_;  // Last, so that it stops first.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_PORT_H_
