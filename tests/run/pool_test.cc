#include "run/pool.h"

#include <future>
#include <vector>

#include <gmock/gmock.h>

namespace vectorguard {
namespace {

TEST(PoolTest, FinishesLaterJobsWhileAnEarlierOneWaits) {
  std::promise<void> last_finished;
  std::vector<size_t> order;
  Pool pool(4, [&](size_t job) {
    if (job == 0) last_finished.get_future().wait();
    order.push_back(job);
    if (job == 3) last_finished.set_value();
  });

  ASSERT_TRUE(pool.Start(2).ok());
  pool.Await(0);

  EXPECT_THAT(order, testing::ElementsAre(1, 2, 3, 0));
}

TEST(PoolTest, FinishesAJobThatStartedThoughNobodyAwaitsIt) {
  std::promise<void> started;
  bool finished = false;
  {
    Pool pool(1, [&](size_t /*job*/) {
      started.set_value();
      finished = true;
    });
    ASSERT_TRUE(pool.Start(1).ok());
    started.get_future().wait();
  }
  EXPECT_TRUE(finished);
}

}  // namespace
}  // namespace vectorguard
