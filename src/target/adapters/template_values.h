// What the placeholders of an `http` target's request stand for.

#ifndef VECTORGUARD_TARGET_ADAPTERS_TEMPLATE_VALUES_H_
#define VECTORGUARD_TARGET_ADAPTERS_TEMPLATE_VALUES_H_

#include <optional>
#include <string_view>

#include "target/adapters/request_template.h"

namespace vectorguard {

// Whether the application gets every message, a system prompt, or an id by
// which it can remember the earlier turns itself.
bool CarriesHistory(const RequestTemplate& form);
bool CarriesSystemPrompt(const RequestTemplate& form);
bool CarriesSession(const RequestTemplate& form);

// Finds unknown placeholders, and a template that would drop part of a case.
void CheckPlaceholders(const TargetSettings& settings,
                       const RequestTemplate& form, SettingsProblems& problems);

// The value of a placeholder that stands for part of `request`.
std::optional<nlohmann::json> RequestValue(const RequestTemplate& form,
                                           const Request& request,
                                           std::string_view name);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_TEMPLATE_VALUES_H_
