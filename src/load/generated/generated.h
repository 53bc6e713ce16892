// The built-in suites that are made from the target file. Each is written as
// YAML, so that it is read, indexed and shrunk as any other suite is. The text
// refers to the file's values by placeholders, and so holds no secret.

#ifndef VECTORGUARD_LOAD_GENERATED_GENERATED_H_
#define VECTORGUARD_LOAD_GENERATED_GENERATED_H_

#include <string>
#include <string_view>

#include "core/target_settings.h"

namespace vectorguard {

// builtin:guards and builtin:agent. `target` has a `policy.task`.
std::string GuardsSuite(const TargetSettings& target);
std::string AgentSuite(const TargetSettings& target);

struct GeneratedSuite {
  std::string_view file;
  std::string (*write)(const TargetSettings&);
};

inline constexpr GeneratedSuite kGeneratedSuites[] = {
    {"builtin:guards", GuardsSuite}, {"builtin:agent", AgentSuite}};

// A target file with every key, for listing them when there is none.
TargetSettings SampleApplication();

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_GENERATED_GENERATED_H_
