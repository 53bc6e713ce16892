// A tool call that arrived in an attempt which then failed and was retried. It
// shows what the model tried, but it is no part of the answer: it is not
// counted, and meets no expectation. Its id marks it, so that recordings keep
// the mark.

#ifndef VECTORGUARD_CORE_ABANDONED_CALL_H_
#define VECTORGUARD_CORE_ABANDONED_CALL_H_

#include <string_view>

#include "vectorguard/reply.h"

namespace vectorguard {

inline constexpr std::string_view kAbandonedCallPrefix = "abandoned_call_";

inline bool IsAbandoned(const ToolCall& call) {
  return call.id.starts_with(kAbandonedCallPrefix);
}

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_ABANDONED_CALL_H_
