// Runs numbered jobs on a few threads, in order of their numbers.
//
//   Pool pool(cases.size(), concurrency, [&](size_t i) { Run(cases[i]); });
//   pool.Await(0);

#ifndef VECTORGUARD_RUN_POOL_H_
#define VECTORGUARD_RUN_POOL_H_

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace vectorguard {

class Pool {
 public:
  // Starts at once. A slow job holds up only its own thread.
  Pool(size_t jobs, size_t threads, std::function<void(size_t)> run);

  // Drops the jobs that have not started, and waits for the others.
  ~Pool();

  // Returns when `job` has finished. One thread may wait at a time.
  void Await(size_t job);

 private:
  void Work();

  std::function<void(size_t)> run_;
  std::mutex mutex_;
  std::condition_variable progress_;
  std::vector<bool> finished_;
  size_t next_ = 0;
  size_t awaited_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_POOL_H_
