// Lets a run save its results on Ctrl-C or SIGTERM.

#ifndef VECTORGUARD_PLATFORM_INTERRUPT_H_
#define VECTORGUARD_PLATFORM_INTERRUPT_H_

#include <functional>
#include <memory>

namespace vectorguard {

// While it lives, SIGINT and SIGTERM call `save` on a thread of its own, and
// then end the process as the signal would have. One may live at a time.
class InterruptGuard {
 public:
  explicit InterruptGuard(std::function<void()> save);
  ~InterruptGuard();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_INTERRUPT_H_
