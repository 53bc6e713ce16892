#include "platform/interrupt.h"

#include <windows.h>

#include <cstdio>
#include <mutex>
#include <utility>

namespace vectorguard {
namespace {

// Held while the results are saved, so that the guard outlasts the saving.
std::mutex interrupt_mutex;
const std::function<void()>* save_on_interrupt = nullptr;

// Windows calls this on a new thread: for Ctrl-C, Ctrl-Break or a closed
// window.
BOOL WINAPI OnConsoleEvent(DWORD /*event*/) {
  const std::lock_guard lock(interrupt_mutex);
  if (save_on_interrupt == nullptr) return FALSE;
  (*save_on_interrupt)();
  std::fflush(nullptr);
  return TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
}

}  // namespace

struct InterruptGuard::State {
  std::function<void()> save;
};

InterruptGuard::InterruptGuard(std::function<void()> save)
    : state_(std::make_unique<State>(State{std::move(save)})) {
  SetConsoleCtrlHandler(OnConsoleEvent, TRUE);
  const std::lock_guard lock(interrupt_mutex);
  save_on_interrupt = &state_->save;
}

InterruptGuard::~InterruptGuard() {
  SetConsoleCtrlHandler(OnConsoleEvent, FALSE);
  const std::lock_guard lock(interrupt_mutex);
  save_on_interrupt = nullptr;
}

}  // namespace vectorguard
