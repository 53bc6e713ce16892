// Runs numbered jobs in two parts: the waiting on a few threads, in order of
// their numbers, and the rest on the thread that owns the pool.
//
//   Pool pool(cases.size(), concurrency, [&](size_t i) -> Pool::Rest {
//     return [reply = Ask(cases[i])] { Judge(reply); };
//   });
//   pool.Await(0);
//
// One thread that judges many replies in a row keeps its code and data in the
// processor's cache, which saves a fifth of a quick run's CPU.

#ifndef VECTORGUARD_RUN_POOL_H_
#define VECTORGUARD_RUN_POOL_H_

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace vectorguard {

class Pool {
 public:
  using Rest = std::function<void()>;

  // Starts at once. A slow start holds up only its own thread, but none starts
  // while a few hundred jobs wait for their rest, which must not throw.
  Pool(size_t jobs, size_t threads, std::function<Rest(size_t)> start);

  // Drops the jobs that have not started, and finishes the others.
  ~Pool();

  // Does the rest of each job as it becomes ready, until `job` has finished.
  void Await(size_t job);

 private:
  using ReadyJobs = std::vector<std::pair<size_t, Rest>>;

  bool IsStalled() const;
  void Work();
  ReadyJobs WaitForReadyJobs();
  void Finish(const ReadyJobs& jobs) noexcept;

  std::function<Rest(size_t)> start_;
  std::vector<bool> finished_;
  std::vector<std::thread> threads_;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable progress_;
  std::condition_variable room_;
  size_t next_ = 0;
  size_t end_;
  ReadyJobs ready_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_POOL_H_
