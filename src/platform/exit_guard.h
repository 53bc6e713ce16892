// Keeps code under test that calls exit(0) from ending a run as if it passed.

#ifndef VECTORGUARD_PLATFORM_EXIT_GUARD_H_
#define VECTORGUARD_PLATFORM_EXIT_GUARD_H_

#include <functional>

namespace vectorguard {

// While it lives, exit() calls `save` and then ends the process with a failure.
// A forked child, such as a death test, is left alone. One may live at a time.
class ExitGuard {
 public:
  explicit ExitGuard(std::function<void()> save);
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard();

 private:
  static void OnExit();

  std::function<void()> save_;
  int process_id_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_EXIT_GUARD_H_
