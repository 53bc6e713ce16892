// The least that a GoogleTest test can cost. It is timed, and checks nothing.

#include <gtest/gtest.h>

TEST(Baseline, DoesNothing) {}
