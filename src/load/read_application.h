// Reads what a target file says of the application: `policy`, `users` and
// `intercept`.

#ifndef VECTORGUARD_LOAD_READ_APPLICATION_H_
#define VECTORGUARD_LOAD_READ_APPLICATION_H_

#include "core/target_settings.h"
#include "load/yaml/field.h"

namespace vectorguard {

// `settings` has all that is under `target`, The port and the upstream are
// left to the reader of that.
void ReadApplication(const Field& file, TargetSettings& settings);

// {name, arguments}. Without arguments it has an empty object.
ToolCall ReadCall(const Field& call);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_APPLICATION_H_
