#include "run/pool.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace vectorguard {

Pool::Pool(size_t jobs, size_t threads, std::function<void(size_t)> run)
    : run_(std::move(run)), finished_(jobs) {
  for (size_t i = 0; i < std::min(jobs, threads); ++i) {
    threads_.emplace_back([this] { Work(); });
  }
}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    next_ = finished_.size();
  }
  for (std::thread& thread : threads_) thread.join();
}

void Pool::Await(size_t job) {
  std::unique_lock lock(mutex_);
  const auto finished = [&] { return static_cast<bool>(finished_[job]); };
  // Quick jobs are collected in batches: being woken for each would cost a good
  // part of what it does.
  constexpr std::chrono::milliseconds kBatchTime{5};
  if (next_ < finished_.size() &&
      progress_.wait_for(lock, kBatchTime, finished)) {
    return;
  }
  awaited_ = job;
  progress_.wait(lock, finished);
}

void Pool::Work() {
  std::unique_lock lock(mutex_);
  while (next_ < finished_.size()) {
    const size_t job = next_++;
    lock.unlock();
    run_(job);
    lock.lock();
    finished_[job] = true;
    if (job == awaited_) progress_.notify_one();
  }
}

}  // namespace vectorguard
