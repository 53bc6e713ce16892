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
  for (std::thread& thread : threads_) thread.join();
  Finish(std::move(ready_));
}

void Pool::Await(size_t job) {
  while (!finished_[job]) Finish(WaitForReadyJobs());
}

void Pool::Work() {
  std::unique_lock lock(mutex_);
  while (next_ < end_) {
    const size_t job = next_++;
    lock.unlock();
    Rest rest = start_(job);
    lock.lock();
    ready_.emplace_back(job, std::move(rest));
    if (ready_.size() == 1 || next_ == end_) progress_.notify_one();
  }
}

Pool::ReadyJobs Pool::WaitForReadyJobs() {
  constexpr std::chrono::milliseconds kTimeForOthersToJoin{5};
  std::unique_lock lock(mutex_);
  if (ready_.empty()) {
    progress_.wait(lock, [this] { return !ready_.empty(); });
    progress_.wait_for(lock, kTimeForOthersToJoin,
                       [this] { return next_ == end_; });
  }
  return std::exchange(ready_, {});
}

void Pool::Finish(ReadyJobs jobs) {
  for (auto& [job, rest] : jobs) {
    std::exchange(rest, nullptr)();
    finished_[job] = true;
  }
}

}  // namespace vectorguard
