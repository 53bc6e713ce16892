// Environment variables that only the command reads.

#ifndef VECTORGUARD_CLI_VARIABLE_H_
#define VECTORGUARD_CLI_VARIABLE_H_

#include <cstdlib>
#include <string_view>

namespace vectorguard {

// Empty if it is not set.
inline std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VARIABLE_H_
