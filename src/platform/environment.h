// The environment variables and the id of this process.

#ifndef VECTORGUARD_PLATFORM_ENVIRONMENT_H_
#define VECTORGUARD_PLATFORM_ENVIRONMENT_H_

#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

// Empty if it is not set.
std::string_view Variable(const char* name);

std::vector<std::string> VariableNames();

void SetVariable(const char* name, const char* value);
void UnsetVariable(const char* name);

int ProcessId();

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_ENVIRONMENT_H_
