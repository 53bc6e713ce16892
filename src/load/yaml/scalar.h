// What unquoted text means, by the rules of YAML 1.1.

#ifndef VECTORGUARD_LOAD_YAML_SCALAR_H_
#define VECTORGUARD_LOAD_YAML_SCALAR_H_

#include <optional>
#include <string_view>

namespace vectorguard {

// true, yes, on and their opposites, in any letter case.
std::optional<bool> ParseYamlBool(std::string_view text);

// A finite decimal number, such as 50_000 or 0.5. Not 010, which some read as
// eight and others as ten.
std::optional<double> ParseYamlNumber(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_SCALAR_H_
