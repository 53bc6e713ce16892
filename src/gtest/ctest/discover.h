// Tells CTest, as it starts, which entries a suite has now.

#ifndef VECTORGUARD_GTEST_CTEST_DISCOVER_H_
#define VECTORGUARD_GTEST_CTEST_DISCOVER_H_

#include "core/status.h"
#include "gtest/ctest/job.h"
#include "gtest/suites/suite_spec.h"

namespace vectorguard {

// Writes "<suite>.tests.cmake" and the index that the entries read, and prints
// the diagnostics. A suite that does not load gets one failing entry.
Status DiscoverEntries(const CTestJob& job, const SuiteSpec& spec);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_CTEST_DISCOVER_H_
