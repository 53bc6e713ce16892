// The environment variables of this process.

#ifndef VECTORGUARD_PLATFORM_ENVIRONMENT_H_
#define VECTORGUARD_PLATFORM_ENVIRONMENT_H_

#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

// Empty if it is not set.
std::string_view Variable(const char* name);

std::vector<std::string> VariableNames();

void UnsetVariable(const char* name);

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_ENVIRONMENT_H_
