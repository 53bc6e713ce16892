// Makes one report of the journals of a suite's CTest entries.

#ifndef VECTORGUARD_GTEST_CTEST_PUBLISH_H_
#define VECTORGUARD_GTEST_CTEST_PUBLISH_H_

#include "core/status.h"
#include "gtest/ctest/job.h"
#include "gtest/suites/suite_spec.h"

namespace vectorguard {

// For CTest's post-test hook. Prints a summary, or nothing if no entry ran.
// Fails for what no single entry can see.
Status PublishEntries(const CTestJob& job, const SuiteSpec& spec);

// Notes that an entry has ended. Where CTest runs no hook, as in a `ctest -S`
// script, the suite's last entry does the hook's work.
Status EndEntry(const CTestJob& job, const SuiteSpec& spec);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_CTEST_PUBLISH_H_
