// Makes one report of what a suite's CTest entries recorded.

#ifndef VECTORGUARD_GTEST_CTEST_PUBLISH_H_
#define VECTORGUARD_GTEST_CTEST_PUBLISH_H_

#include "core/status.h"
#include "gtest/ctest/job.h"
#include "gtest/suites/suite_spec.h"

namespace vectorguard {

// Prints a summary, or nothing if no entry ran. Fails for what no single entry
// can see: every case was skipped, one left no result, or `ctest --repeat` hid
// a failure.
Status PublishEntries(const CTestJob& job, const SuiteSpec& spec);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_CTEST_PUBLISH_H_
