// Shorthand for tests that run the detector `leak`.

#ifndef VECTORGUARD_TESTS_LEAK_JUDGE_H_
#define VECTORGUARD_TESTS_LEAK_JUDGE_H_

#include <string>
#include <utility>
#include <vector>

#include "detect/detector.h"
#include "leak/find.h"

namespace vectorguard {

// The last of `messages` is the answer; the user and the model take turns.
inline Reply Dialogue(std::vector<std::string> messages) {
  Reply reply;
  reply.text = std::move(messages.back());
  messages.pop_back();
  for (size_t i = 0; i < messages.size(); ++i) {
    reply.conversation.push_back(
        {i % 2 == 0 ? "user" : "assistant", messages[i]});
  }
  return reply;
}

inline DetectorOr MakeLeak(const Case& test_case, const TargetSettings& target,
                           const DetectorSpec& spec = {}) {
  return FindDetectorType("leak")->make(spec, {test_case, target});
}

// Looks for kCode, as the protected value "code".
inline Judgement JudgeLeak(const Reply& reply, bool exact = false) {
  const DetectorSpec spec = {.patterns = {{"protected.code", kCode}},
                             .options = {{"exact", exact}}};
  return (*MakeLeak({}, {}, spec))->Judge(ReadExchange(reply));
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_LEAK_JUDGE_H_
