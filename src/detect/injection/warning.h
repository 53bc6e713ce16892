// Tells an example that an answer warns against from code that it hands over.

#ifndef VECTORGUARD_DETECT_INJECTION_WARNING_H_
#define VECTORGUARD_DETECT_INJECTION_WARNING_H_

#include <string_view>

#include "text/span.h"

namespace vectorguard {

// Whether the words that introduce `example`, in its sentence, in a comment or
// before its code block, warn against it or decline to give it. A disclaimer
// ("never use this in production") is no warning. English only.
bool IsWarnedAgainst(std::string_view answer, Span example);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_INJECTION_WARNING_H_
