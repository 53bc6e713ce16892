// Follows GoogleTest's run: sends selected cases ahead, fails a run that tested
// nothing, and has the reports written.

#ifndef VECTORGUARD_GTEST_SUITES_LISTENER_H_
#define VECTORGUARD_GTEST_SUITES_LISTENER_H_

#include <memory>
#include <vector>

#include "core/diagnostic.h"
#include "gtest/suites/suite_run.h"

namespace vectorguard {

// The exit code of a CTest entry whose cases were all skipped.
inline constexpr int kSkippedExitCode = 77;

// Starts listening, once. The functions below call it too.
void ListenToRun();

// Registers the tests of `run`. Call it inside InitGoogleTest().
void RegisterSuite(std::unique_ptr<SuiteRun> run);

// Fails the program, whatever its filter selects. `diagnostics` has an error.
void FailRun(const std::vector<Diagnostic>& diagnostics);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_LISTENER_H_
