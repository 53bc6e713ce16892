// Runs numbered jobs on a few threads, starting them in order.
//
//   Pool pool(cases.size(), [&](size_t i) { Send(cases[i]); });
//   if (pool.Start(concurrency).ok()) pool.Await(0);

#ifndef VECTORGUARD_RUN_POOL_H_
#define VECTORGUARD_RUN_POOL_H_

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/status.h"

namespace vectorguard {

class Pool {
 public:
  // `job` must not throw.
  Pool(size_t jobs, std::function<void(size_t)> job);

  // Drops the jobs that have not started, and waits for the others.
  ~Pool();

  // If the system will not give that many threads, no job runs.
  Status Start(size_t threads);

  void Await(size_t job);

 private:
  void Work();

  std::function<void(size_t)> job_;
  std::vector<std::thread> threads_;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable progress_;
  std::vector<bool> finished_;
  size_t next_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_POOL_H_
