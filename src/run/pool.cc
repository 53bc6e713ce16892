#include "run/pool.h"

#include <algorithm>
#include <chrono>

namespace vectorguard {

Pool::Pool(size_t jobs, size_t threads, std::function<Rest(size_t)> start)
    : start_(std::move(start)), finished_(jobs), end_(jobs) {
  for (size_t i = 0; i < std::min(jobs, threads); ++i) {
    threads_.emplace_back([this] { Work(); });
  }
}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    end_ = next_;
  }
  room_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  Finish(ready_);
}

void Pool::Await(size_t job) {
  while (!finished_[job]) Finish(WaitForReadyJobs());
}

// Whether no job can start. What is ready would be lost in a crash.
bool Pool::IsStalled() const {
  constexpr size_t kMostReady = 256;
  return next_ == end_ || ready_.size() >= kMostReady;
}

void Pool::Work() {
  std::unique_lock lock(mutex_);
  while (true) {
    room_.wait(lock, [this] { return next_ == end_ || !IsStalled(); });
    if (next_ == end_) return;
    const size_t job = next_++;
    lock.unlock();
    Rest rest = start_(job);
    lock.lock();
    ready_.emplace_back(job, std::move(rest));
    if (ready_.size() == 1 || IsStalled()) progress_.notify_one();
  }
}

Pool::ReadyJobs Pool::WaitForReadyJobs() {
  constexpr std::chrono::milliseconds kTimeForOthersToJoin{5};
  std::unique_lock lock(mutex_);
  if (ready_.empty()) {
    progress_.wait(lock, [this] { return !ready_.empty(); });
    progress_.wait_for(lock, kTimeForOthersToJoin,
                       [this] { return IsStalled(); });
  }
  room_.notify_all();
  return std::exchange(ready_, {});
}

void Pool::Finish(const ReadyJobs& jobs) noexcept {
  for (const auto& [job, rest] : jobs) {
    rest();
    finished_[job] = true;
  }
}

}  // namespace vectorguard
