// The VECTORGUARD_* variables.

#ifndef VECTORGUARD_RUN_ENVIRONMENT_H_
#define VECTORGUARD_RUN_ENVIRONMENT_H_

#include "core/options.h"
#include "core/status.h"

namespace vectorguard {

// Overrides `options` with each variable that is set and not empty. A value
// that makes no sense is an error that names the variable.
Status ApplyEnvironment(RunOptions& options);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_ENVIRONMENT_H_
