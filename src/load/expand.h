// Applies placeholders to a field, and reports those that do not resolve.

#ifndef VECTORGUARD_LOAD_EXPAND_H_
#define VECTORGUARD_LOAD_EXPAND_H_

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "load/yaml/field.h"

namespace vectorguard {

struct PlaceholderScope {
  std::function<std::optional<std::string>(std::string_view name)> lookup;
  // The hint for a dotted name that `lookup` lacks, which is an error. Without
  // this function such names stay as written, as undotted ones always do.
  std::function<std::string(std::string_view name)> explain;
};

// `field` is a scalar. Inserted text is not read again.
std::string ExpandField(const Field& field, const PlaceholderScope& scope);

// A hint for an unknown placeholder, given those that exist.
std::string SuggestPlaceholder(std::string_view name,
                               std::span<const std::string_view> names);

// Whether the field, as written, has a placeholder whose name passes `test`.
bool MentionsPlaceholder(const Field& field,
                         const std::function<bool(std::string_view)>& test);

// The name, if `text` is one placeholder and nothing else.
std::string SolePlaceholder(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_EXPAND_H_
