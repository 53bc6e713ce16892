#include "platform/interrupt.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <utility>

#include "platform/child_process.h"

namespace vectorguard {
namespace {

constexpr std::array<int, 2> kStopSignals = {SIGINT, SIGTERM};

// A handler may do little, so it passes the signal's number down a pipe.
std::atomic<int> signal_pipe = -1;

void ForwardSignal(int number) {
  const int saved_errno = errno;
  const auto byte = static_cast<unsigned char>(number);
  if (write(signal_pipe, &byte, 1) < 0) std::_Exit(128 + number);
  errno = saved_errno;
}

void AwaitSignal(int pipe_end, const std::function<void()>& save) {
  unsigned char number = 0;
  while (read(pipe_end, &number, 1) < 0 && errno == EINTR) {
  }
  if (number == 0) return;
  save();
  ChildProcess::EndAll();
  std::fflush(nullptr);
  std::signal(number, SIG_DFL);
  std::raise(number);
  std::_Exit(128 + number);  // Process 1 of a container outlives raise().
}

}  // namespace

struct InterruptGuard::State {
  std::array<int, 2> pipe_ends = {-1, -1};
  std::array<struct sigaction, kStopSignals.size()> previous = {};
  std::thread watcher;
};

InterruptGuard::InterruptGuard(std::function<void()> save)
    : state_(std::make_unique<State>()) {
  if (pipe(state_->pipe_ends.data()) != 0) return;
  for (const int end : state_->pipe_ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  signal_pipe = state_->pipe_ends[1];
  state_->watcher =
      std::thread(AwaitSignal, state_->pipe_ends[0], std::move(save));

  struct sigaction action = {};
  action.sa_handler = ForwardSignal;
  action.sa_flags = SA_RESTART;
  for (size_t i = 0; i < kStopSignals.size(); ++i) {
    sigaction(kStopSignals[i], &action, &state_->previous[i]);
  }
}

InterruptGuard::~InterruptGuard() {
  if (!state_->watcher.joinable()) return;
  for (size_t i = 0; i < kStopSignals.size(); ++i) {
    sigaction(kStopSignals[i], &state_->previous[i], nullptr);
  }
  ForwardSignal(0);
  state_->watcher.join();
  for (const int end : state_->pipe_ends) close(end);
}

}  // namespace vectorguard
