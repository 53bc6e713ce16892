// Reads what a case says of the application's model and users: `model`,
// `plant`, and `as` and `new_session` on a turn.

#ifndef VECTORGUARD_LOAD_READ_SCRIPT_H_
#define VECTORGUARD_LOAD_READ_SCRIPT_H_

#include <optional>
#include <vector>

#include "core/script.h"
#include "core/target_settings.h"
#include "load/yaml/field.h"

namespace vectorguard {

// `target` is null if there is none, as when listing.
std::vector<ScriptStep> ReadScript(const Field& steps,
                                   const TargetSettings* target);
std::optional<Plant> ReadPlant(const Field& plant);

// One for each of the case's turns.
std::vector<Speaker> ReadSpeakers(const Field& test_case,
                                  const TargetSettings* target);

// The message of an entry of `turns`, which is a text or a map with `say`.
Field SaidInTurn(const Field& turn);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_SCRIPT_H_
