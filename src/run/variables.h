// Sets options from text: the VECTORGUARD_* variables and CMake's arguments.

#ifndef VECTORGUARD_RUN_VARIABLES_H_
#define VECTORGUARD_RUN_VARIABLES_H_

#include <filesystem>
#include <string_view>

#include "core/options.h"
#include "core/status.h"
#include "core/target_settings.h"

namespace vectorguard {

// A list gains `value`. An error says what the value must be.
Status SetOption(const Option& option, std::string_view value);

// Overrides `options` with each variable that is set and not empty. Relative
// paths start at `base`. A value that makes no sense is an error.
Status ApplyVariables(RunOptions& options,
                      const std::filesystem::path& base = {});

// Fails if a VECTORGUARD_* variable is set that neither an option nor `target`
// reads. It may be a misspelt one that was meant to keep replies private.
Status CheckVariableNames(const TargetSettings& target);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_VARIABLES_H_
