// What a scripted model says.

#ifndef VECTORGUARD_INTERCEPT_SCRIPT_H_
#define VECTORGUARD_INTERCEPT_SCRIPT_H_

#include <string>
#include <string_view>

#include "core/script.h"

namespace vectorguard {

// The text of `step` for a request with this context.
std::string TextOfStep(const ScriptStep& step, std::string_view context);

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_SCRIPT_H_
