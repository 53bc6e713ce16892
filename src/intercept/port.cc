#include "intercept/port.h"

#include <map>
#include <utility>

#include "intercept/protocol.h"

namespace vectorguard {

StatusOr<std::shared_ptr<Port>> Port::Open(
    int number, const std::function<Status()>& wait) {
  static std::mutex mutex;
  static std::map<int, std::weak_ptr<Port>> opened;
  const std::lock_guard guard(mutex);
  std::shared_ptr<Port> port = opened[number].lock();
  if (port != nullptr) return port;

  port = std::make_shared<Port>();
  while (true) {
    auto lock = PortLock::TryLock(number);
    if (!lock.ok()) return lock.status();
    port->lock_ = std::move(*lock);
    if (port->lock_ != nullptr) break;
    if (Status waited = wait(); !waited.ok()) return waited;
  }
  auto server = LoopbackServer::Start(
      number, [self = port.get()](const ServerRequest& request) {
        return self->Answer(request);
      });
  if (!server.ok()) return server.status();
  port->server_ = std::move(*server);
  opened[number] = port;
  return port;
}

void Port::Serve(LoopbackServer::Handler handler,
                 const std::function<void()>& run) {
  const std::lock_guard turn(turn_);
  SetHandler(std::move(handler));
  run();
  SetHandler(nullptr);
}

RecentMessages Port::LoadRecentMessages() const {
  return RecentMessages(lock_->ReadNote());
}

void Port::Save(const RecentMessages& messages) const {
  lock_->WriteNote(messages.Save());
}

ServerResponse Port::Answer(const ServerRequest& request) {
  std::unique_lock guard(handler_mutex_);
  const LoopbackServer::Handler handler = handler_;
  guard.unlock();
  return handler ? handler(request) : NoCaseIsRunning();
}

void Port::SetHandler(LoopbackServer::Handler handler) {
  const std::lock_guard guard(handler_mutex_);
  handler_ = std::move(handler);
}

}  // namespace vectorguard
