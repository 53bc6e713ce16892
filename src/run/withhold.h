// Keeps the model's own words out of a result.

#ifndef VECTORGUARD_RUN_WITHHOLD_H_
#define VECTORGUARD_RUN_WITHHOLD_H_

#include "core/result.h"

namespace vectorguard {

// Replaces all that the model wrote with "[not recorded]". The rules that
// decided the outcome, and where they applied, stay.
void WithholdModelText(Result& result);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_WITHHOLD_H_
