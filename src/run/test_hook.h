// Lets a test program run its own code around each conversation, and say what
// came of it.

#ifndef VECTORGUARD_RUN_TEST_HOOK_H_
#define VECTORGUARD_RUN_TEST_HOOK_H_

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/case.h"
#include "core/diagnostic.h"

namespace vectorguard {

struct TestFailure {
  Location location;
  std::string message;  // Not redacted.
};

// What the user's own checks said of one conversation.
struct TestEvents {
  std::vector<TestFailure> failures;
  bool fatal = false;  // One of them was an ASSERT_*.
  std::optional<std::string> skip_reason;
  std::string error;  // Why the conversation could not be set up or cleaned up.
};

// Calls `converse`, unless setting up for the case fails or skips it.
using TestHook = std::function<TestEvents(
    const Case&, const std::function<void()>& converse)>;

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_TEST_HOOK_H_
