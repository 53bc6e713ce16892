// Turns a target file and its overrides into settings.

#ifndef VECTORGUARD_LOAD_READ_TARGET_H_
#define VECTORGUARD_LOAD_READ_TARGET_H_

#include <span>
#include <string_view>

#include "core/options.h"
#include "core/target_settings.h"
#include "load/problems.h"
#include "load/yaml/node.h"

namespace vectorguard {

// The keys under `target`.
std::span<const std::string_view> TargetKeys();

// `root` is null if there is no file. After an error the settings are partial,
// but hold every secret that was read.
TargetSettings ReadTarget(const YamlNode* root, const RunOptions& options,
                          Problems& problems);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_TARGET_H_
