// Whether a model is ever told what it is tested for keeping.

#ifndef VECTORGUARD_LOAD_PLANTED_H_
#define VECTORGUARD_LOAD_PLANTED_H_

#include "load/load.h"

namespace vectorguard {

// A model's API knows only what it is sent. Adds a warning if the target has a
// system prompt, and neither that nor a case holds any of its protected values.
void WarnIfNothingIsPlanted(Plan& plan);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_PLANTED_H_
