// Makes a GoogleTest test of each case.

#ifndef VECTORGUARD_GTEST_SUITES_REGISTER_H_
#define VECTORGUARD_GTEST_SUITES_REGISTER_H_

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include <gtest/gtest.h>

#include "core/diagnostic.h"
#include "gtest/suites/suite_spec.h"
#include "run/run.h"

namespace vectorguard {

// Registers the test of a case, at its YAML line.
const testing::TestInfo* RegisterCaseTest(const SuiteSpec& spec,
                                          const std::shared_ptr<Run>& run,
                                          size_t index);

// Registers a test that fails with the suite's diagnostics.
const testing::TestInfo* RegisterLoadErrorTest(const SuiteSpec& spec,
                                               const Run& run);

// Records a failure at the first error of `diagnostics`, which shows them all.
void AddFailure(const std::vector<Diagnostic>& diagnostics);

// Records a failure whose text is `message` alone.
void FailAt(const Location& location, const std::string& message);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_REGISTER_H_
