#include "platform/environment.h"

#include <windows.h>

#include <cstdlib>
#include <cstring>

namespace vectorguard {

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> VariableNames() {
  std::vector<std::string> names;
  // `_environ` is null in a program that starts at wmain().
  char* block = GetEnvironmentStringsA();
  for (const char* entry = block; *entry != '\0';
       entry += std::strlen(entry) + 1) {
    // One that starts with "=" is cmd.exe's note of a drive's folder.
    if (*entry != '=') names.emplace_back(entry, std::strcspn(entry, "="));
  }
  FreeEnvironmentStringsA(block);
  return names;
}

void SetVariable(const char* name, const char* value) {
  _putenv_s(name, value);
}

void UnsetVariable(const char* name) { _putenv_s(name, ""); }

int ProcessId() { return static_cast<int>(GetCurrentProcessId()); }

}  // namespace vectorguard
