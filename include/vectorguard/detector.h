// Lets YAML cases use a matcher of your own as a detector.
//
//   const bool kRegistered = vectorguard::RegisterDetector(
//       "signs_off",
//       testing::Field(&vectorguard::Reply::text, testing::EndsWith("Bye!")));
//
// A case then says `detectors: [{type: signs_off}]`.

#ifndef VECTORGUARD_DETECTOR_H_
#define VECTORGUARD_DETECTOR_H_

#include <string>

#include <gtest/gtest.h>

#include "vectorguard/reply.h"

namespace vectorguard {

// A case whose reply does not match is `failed`. The matcher sees only usable
// replies, on several threads at once. A `type` that is taken fails the run.
// Call this from a source file of the test program itself: the linker drops
// unreferenced files of a static library. Returns true, so that it can
// initialise a global.
bool RegisterDetector(std::string type, testing::Matcher<const Reply&> matcher);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECTOR_H_
