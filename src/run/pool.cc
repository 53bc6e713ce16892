#include "run/pool.h"

#include <algorithm>
#include <exception>
#include <string>
#include <utility>

namespace vectorguard {

Pool::Pool(size_t jobs, std::function<void(size_t)> job)
    : job_(std::move(job)), finished_(jobs) {}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    next_ = finished_.size();
  }
  for (std::thread& thread : threads_) thread.join();
}

Status Pool::Start(size_t threads) {
  // The threads wait for this lock, so none takes a job before all exist.
  const std::lock_guard lock(mutex_);
  threads = std::min(threads, finished_.size());
  try {
    while (threads_.size() < threads) threads_.emplace_back([this] { Work(); });
  } catch (const std::exception&) {
    next_ = finished_.size();
    return Status::Error(
        "the system gave only " + std::to_string(threads_.size()) + " of " +
        std::to_string(threads) + " threads; lower the target's concurrency");
  }
  return {};
}

void Pool::Await(size_t job) {
  std::unique_lock lock(mutex_);
  progress_.wait(lock, [&] { return finished_[job]; });
}

void Pool::Work() {
  std::unique_lock lock(mutex_);
  while (next_ < finished_.size()) {
    const size_t job = next_++;
    lock.unlock();
    job_(job);
    lock.lock();
    finished_[job] = true;
    progress_.notify_one();
  }
}

}  // namespace vectorguard
