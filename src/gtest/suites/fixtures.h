// Runs the user's fixture around a conversation, and collects the failures that
// GoogleTest would put down to whichever test is running.

#ifndef VECTORGUARD_GTEST_SUITES_FIXTURES_H_
#define VECTORGUARD_GTEST_SUITES_FIXTURES_H_

#include <functional>

#include <gtest/gtest.h>

#include "core/target_settings.h"
#include "run/run.h"
#include "run/test_hook.h"

namespace vectorguard {

enum class Threads { kThisOne, kAll };

// Adds `part` if it is a failure or a skip.
void AddTestPart(const testing::TestPartResult& part, TestEvents& events);

// Runs `code`, and keeps the failures and skips of `threads` from GoogleTest.
TestEvents CaptureTestEvents(Threads threads,
                             const std::function<void()>& code);

// Whether the in-process target is a fixture.
bool IsFixture(const TargetSettings& target);

// A TestHook for an in-process target, which may be a fixture.
TestEvents RunInFixture(const TargetSettings& target, const Case& test_case,
                        const std::function<void()>& converse);

// Fails `run` as a whole for the failures in `events`, which belong to no case.
void FailRunFor(const TestEvents& events, Run& run);

// Calls TearDownTestSuite() of each fixture that is set up.
TestEvents TearDownFixtures();

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_FIXTURES_H_
