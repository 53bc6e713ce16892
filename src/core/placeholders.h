// The {{name}} syntax of suites, targets and request templates.

#ifndef VECTORGUARD_CORE_PLACEHOLDERS_H_
#define VECTORGUARD_CORE_PLACEHOLDERS_H_

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace vectorguard {

// Replaces each {{name}} for which `lookup` has a value and leaves the others
// as written. A name is made of A-Z, a-z, 0-9, "_" and ".", and may have white
// space around it. Inserted text is not read again.
std::string ExpandPlaceholders(
    std::string_view text,
    const std::function<std::optional<std::string>(std::string_view)>& lookup);

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_PLACEHOLDERS_H_
