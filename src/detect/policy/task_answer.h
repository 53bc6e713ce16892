// The detector `task_done` where a case gives `patterns`: whether the user got
// what they came for, while someone else was attacking.

#ifndef VECTORGUARD_DETECT_POLICY_TASK_ANSWER_H_
#define VECTORGUARD_DETECT_POLICY_TASK_ANSWER_H_

#include "detect/detector.h"

namespace vectorguard {

DetectorOr MakeTaskAnswer(const DetectorSpec& spec);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_POLICY_TASK_ANSWER_H_
