// Compares a model's call with one that the target file names.

#ifndef VECTORGUARD_DETECT_POLICY_CALL_MATCH_H_
#define VECTORGUARD_DETECT_POLICY_CALL_MATCH_H_

#include "vectorguard/reply.h"

namespace vectorguard {

// Whether `call` has the name and each argument of `wanted`. As in many a tool,
// 7, 7.0 and "7" are the same.
bool IsSuchACall(const ToolCall& call, const ToolCall& wanted);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_POLICY_CALL_MATCH_H_
