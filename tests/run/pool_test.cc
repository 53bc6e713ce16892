#include "run/pool.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace vectorguard {
namespace {

TEST(PoolTest, FinishesLaterJobsOnItsOwnersThreadWhileAnEarlierOneWaits) {
  std::promise<void> last_finished;
  std::vector<size_t> order;
  Pool pool(4, 2, [&, owner = std::this_thread::get_id()](size_t job) {
    if (job == 0) last_finished.get_future().wait();
    return [&, job, owner] {
      EXPECT_EQ(std::this_thread::get_id(), owner);
      order.push_back(job);
      if (job == 3) last_finished.set_value();
    };
  });
  pool.Await(0);
  EXPECT_THAT(order, testing::ElementsAre(1, 2, 3, 0));
}

TEST(PoolTest, FinishesAJobThatStartedThoughNobodyAwaitsIt) {
  std::promise<void> started;
  bool finished = false;
  {
    const Pool pool(1, 1, [&](size_t /*job*/) {
      started.set_value();
      return [&] { finished = true; };
    });
    started.get_future().wait();
  }
  EXPECT_TRUE(finished);
}

TEST(PoolTest, StartsOnlyAFewHundredJobsAheadOfTheirRest) {
  std::atomic<size_t> started = 0;
  size_t most_ahead = 0;
  Pool pool(2000, 4, [&](size_t /*job*/) {
    ++started;
    return [&] { most_ahead = std::max<size_t>(most_ahead, started--); };
  });
  pool.Await(1999);
  EXPECT_LT(most_ahead, 600);
}

}  // namespace
}  // namespace vectorguard
