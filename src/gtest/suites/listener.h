// Follows GoogleTest's run: sends selected cases ahead, fails a run that tested
// nothing, and has the reports written.

#ifndef VECTORGUARD_GTEST_SUITES_LISTENER_H_
#define VECTORGUARD_GTEST_SUITES_LISTENER_H_

#include <functional>
#include <memory>
#include <vector>

#include "core/diagnostic.h"
#include "gtest/suites/suite_spec.h"
#include "run/run.h"

namespace vectorguard {

// This process's part in a run.
enum class RunRole {
  kDirect,      // The whole run: it writes the reports.
  kSuiteEntry,  // A CTest entry with all the cases.
  kCaseEntry,   // A CTest entry with one.
};

// Starts listening, once. The functions below call it too.
void ListenToRun();

// Registers the tests of `run`. Call it inside InitGoogleTest(). `after_entry`
// is called as a CTest entry ends, and can fail it.
void RegisterSuite(const SuiteSpec& spec, std::shared_ptr<Run> run,
                   RunRole role, std::function<Status()> after_entry = nullptr);

// Fails the program, whatever its filter selects. `diagnostics` has an error.
void FailRun(const std::vector<Diagnostic>& diagnostics);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_LISTENER_H_
