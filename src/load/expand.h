// Applies placeholders to a field, and reports those that do not resolve.

#ifndef VECTORGUARD_LOAD_EXPAND_H_
#define VECTORGUARD_LOAD_EXPAND_H_

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "load/yaml/field.h"

namespace vectorguard {

using PlaceholderValues = std::map<std::string, std::string, std::less<>>;

struct PlaceholderScope {
  std::function<std::optional<std::string>(std::string_view name)> lookup;
  // The hint for a dotted name that `lookup` lacks, which is an error. Without
  // this function such names stay as written, as undotted ones always do.
  std::function<std::string(std::string_view name)> explain;
};

// `field` is a scalar. Inserted text is not read again.
std::string ExpandField(const Field& field, const PlaceholderScope& scope);

// For a text that plants a secret or looks for one. It is an error to write
// {protected.pin}, protected.pin, {{pin}} or ${PIN} for {{protected.pin}}.
void CheckForMissedPlaceholders(const Field& field,
                                const PlaceholderValues& values);

// ${PIN}, $PIN, %PIN% and the like, which other tools would expand.
bool LooksLikeShellVariable(const std::string& text);

// A hint for an unknown placeholder, given those that exist and one `other`
// form.
std::string SuggestPlaceholder(std::string_view name,
                               const PlaceholderValues& values,
                               std::string_view other);

// Whether the field, as written, has a placeholder whose name passes `test`.
bool MentionsPlaceholder(const Field& field,
                         const std::function<bool(std::string_view)>& test);

// The name, if `text` is one placeholder and nothing else.
std::string SolePlaceholder(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_EXPAND_H_
