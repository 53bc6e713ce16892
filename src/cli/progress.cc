#include "cli/progress.h"

#include <chrono>
#include <utility>

#include "platform/console.h"

namespace vectorguard {

void Progress::Show(std::string subject, size_t total) {
  const std::lock_guard lock(mutex_);
  if (stopped_) return;
  showing_ = true;
  state_.subject = std::move(subject);
  state_.total = total;
  if (terminal_.interactive()) {
    painter_ = std::thread([this] { DrawUntilStopped(); });
  }
}

void Progress::Stop() {
  {
    const std::lock_guard lock(mutex_);
    if (showing_ && !terminal_.interactive()) terminal_.Print({Line()});
    showing_ = false;
    stopped_ = true;
  }
  wake_.notify_one();
  if (painter_.joinable()) painter_.join();
}

void Progress::Started(const CaseInfo& info) {
  if (!terminal_.interactive()) return;
  const std::lock_guard lock(mutex_);
  if (showing_) state_.Start(info);
}

void Progress::Finished(const Result& result) {
  const std::lock_guard lock(mutex_);
  if (!showing_) return;
  if (terminal_.interactive()) {
    state_.Finish(result);
  } else {
    terminal_.Print({ProgressLine(result, ++state_.done, state_.total)});
  }
}

void Progress::DrawUntilStopped() {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kFrameTime(100);
  const Clock::time_point start = Clock::now();
  const AlternateScreen screen;
  std::unique_lock lock(mutex_);
  do {
    ScanState state = state_;
    lock.unlock();
    state.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    terminal_.DrawScreen(
        DashboardView(state, terminal_.width(), terminal_.height()));
    lock.lock();
  } while (!wake_.wait_for(lock, kFrameTime, [this] { return stopped_; }));
}

}  // namespace vectorguard
