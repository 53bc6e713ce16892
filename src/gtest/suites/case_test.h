// The fixture of every generated test.

#ifndef VECTORGUARD_GTEST_SUITES_CASE_TEST_H_
#define VECTORGUARD_GTEST_SUITES_CASE_TEST_H_

#include <cstddef>

#include <gtest/gtest.h>

#include "gtest/suites/suite_run.h"

namespace vectorguard {

// What a suite's tests have come to so far.
struct TestTally {
  int ran = 0;
  int skipped = 0;  // For what the target lacks, or for an empty reply.
  int excused = 0;  // Skipped by a dry run or a baseline.
};

// Registers the test of a case, at its YAML line. The references must outlive
// the tests.
const testing::TestInfo* RegisterCaseTest(SuiteRun& run, size_t index,
                                          TestTally& tally);

// Registers a test that fails with the suite's diagnostics.
const testing::TestInfo* RegisterLoadErrorTest(SuiteRun& run);

// Records a failure at the first error of `diagnostics`, which shows them all.
void AddFailure(const std::vector<Diagnostic>& diagnostics);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_CASE_TEST_H_
