#include "platform/exit_guard.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "platform/environment.h"

namespace vectorguard {
namespace {

std::atomic<const ExitGuard*> live_exit_guard = nullptr;

}  // namespace

ExitGuard::ExitGuard(std::function<void()> save)
    : save_(std::move(save)), process_id_(ProcessId()) {
  [[maybe_unused]] static const int kRegistered = std::atexit(OnExit);
  live_exit_guard = this;
}

ExitGuard::~ExitGuard() { live_exit_guard = nullptr; }

void ExitGuard::OnExit() {
  const ExitGuard* guard = live_exit_guard;
  if (guard == nullptr || guard->process_id_ != ProcessId()) return;
  std::fputs("VectorGuard: error: exit() was called before the tests ended\n",
             stderr);
  guard->save_();
  std::fflush(nullptr);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace vectorguard
