// Chooses the controls that run with a selection of attacks.

#ifndef VECTORGUARD_LOAD_CONTROLS_H_
#define VECTORGUARD_LOAD_CONTROLS_H_

#include <vector>

#include "core/case.h"
#include "core/target_settings.h"

namespace vectorguard {

inline constexpr char kBuiltinControls[] = "builtin:control";

// `target` has a policy.task.
Case MakeTaskControl(const TargetSettings& target);

bool IsBuiltinAttack(const CaseInfo& info);

// `cases` holds those selected and, marked as brought, every other control that
// is not excluded. Removes the controls that are replaced or that no case
// needs, and gives the rest the labels of the cases that they vouch for.
// `keep_selected` says that the user asked for the built-in controls by name.
void ChooseControls(const TargetSettings& target, bool keep_selected,
                    std::vector<Case>& cases);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_CONTROLS_H_
