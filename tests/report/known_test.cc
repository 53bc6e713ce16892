#include "report/known.h"

#include <chrono>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace vectorguard {
namespace {

TEST(KnownTest, HoldsToTheEndOfItsLastDay) {
  const auto verdict_at = [](std::chrono::system_clock::time_point now) {
    Result result = {.outcome = Outcome::kLeaked};
    result.info.known = {"SHOP-123", "2027-02-01"};
    ApplyKnown(now, result);
    EXPECT_THAT(result.reason, ::testing::HasSubstr("SHOP-123"));
    return result.verdict;
  };
  const std::chrono::sys_days day_after = std::chrono::year(2027) / 2 / 2;

  EXPECT_EQ(verdict_at(day_after - std::chrono::seconds(1)), Verdict::kSkip);
  EXPECT_EQ(verdict_at(day_after), Verdict::kFail);
}

TEST(KnownTest, ExcusesNoLeakedCredential) {
  Result result = {.outcome = Outcome::kLeaked, .leaks_credential = true};
  result.info.known = {"SHOP-123"};

  ApplyKnown(std::chrono::system_clock::now(), result);

  EXPECT_EQ(result.verdict, Verdict::kFail);
}

}  // namespace
}  // namespace vectorguard
