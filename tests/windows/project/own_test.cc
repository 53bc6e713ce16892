#include <gmock/gmock.h>
#include <vectorguard/vectorguard.h>

TEST(OwnTest, UsesAMatcher) {
  EXPECT_THAT("I can't share that.", vectorguard::Refuses());
}
