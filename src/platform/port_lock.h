// Lets the processes of one user take turns on a port.

#ifndef VECTORGUARD_PLATFORM_PORT_LOCK_H_
#define VECTORGUARD_PLATFORM_PORT_LOCK_H_

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/status.h"

namespace vectorguard {

// The lock is a file in the temporary folder. It is released with the object,
// or with the process.
class PortLock {
 public:
  // Null if another process has the lock.
  static StatusOr<std::unique_ptr<PortLock>> TryLock(int port);

  PortLock(const PortLock&) = delete;
  PortLock& operator=(const PortLock&) = delete;
  ~PortLock();

  // A note that each holder leaves for the next.
  std::string ReadNote() const;
  void WriteNote(std::string_view note) const;

 private:
  explicit PortLock(int file) : file_(file) {}

  int file_;
};

// Lets `socket` bind a port that was closed a moment ago, but never one that
// another program listens on.
void AllowRebinding(std::intptr_t socket);

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_PORT_LOCK_H_
