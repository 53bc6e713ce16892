// Tests that a user wrote beside the cases.

#include <gtest/gtest.h>

namespace {

TEST(OwnTest, Fails) { ADD_FAILURE() << "on purpose"; }
TEST(OwnTest, DISABLED_IsLeftOut) { ADD_FAILURE(); }

using OwnParameterTest = testing::TestWithParam<const char*>;
TEST_P(OwnParameterTest, Passes) { EXPECT_STRNE(GetParam(), ""); }
INSTANTIATE_TEST_SUITE_P(Odd, OwnParameterTest, testing::Values("a b", "c"));

}  // namespace
