// Applies the placeholders of a target file: the environment, and its own
// values.

#ifndef VECTORGUARD_LOAD_TARGET_EXPANDER_H_
#define VECTORGUARD_LOAD_TARGET_EXPANDER_H_

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "core/target_settings.h"
#include "load/yaml/field.h"

namespace vectorguard {

class TargetExpander {
 public:
  // Adds the variables that it reads to `settings`.
  explicit TargetExpander(TargetSettings& settings) : settings_(settings) {}

  // Lets the texts that are expanded from now on refer to `name`.
  void Define(const std::string& name, std::string value);

  // Expands {{env.X}} and the defined names. An unset variable stays as
  // written.
  std::string Expand(const Field& field);

  // Expands {{env.X}} and leaves all else.
  std::string ExpandVariables(const Field& field);

  // Reads the variables of a template, and returns it as written.
  std::string NoteVariables(const Field& field);

  // Expands {{env.X}} in a number, a boolean or a choice. The value is not
  // noted as a secret, or every "8" or "true" in a report would be hidden.
  static std::string ExpandSetting(const Field& field);

  // Whether the field, as written, has any {{env.X}}, or one that is unset.
  static bool UsesVariable(const Field& field);
  static bool UsesUnsetVariable(const Field& field);

 private:
  std::optional<std::string> ReadVariable(std::string_view name);
  std::string WithinLimit(const Field& field, std::string expanded);

  TargetSettings& settings_;
  std::map<std::string, std::string, std::less<>> defined_;
  std::set<std::string> variables_read_;
  size_t expanded_bytes_ = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_TARGET_EXPANDER_H_
