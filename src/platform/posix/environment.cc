#include "platform/environment.h"

#include <unistd.h>

#include <cstdlib>

// No header of macOS declares it.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace vectorguard {

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> VariableNames() {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    names.emplace_back(text.substr(0, text.find('=')));
  }
  return names;
}

void SetVariable(const char* name, const char* value) {
  setenv(name, value, 1);
}

void UnsetVariable(const char* name) { unsetenv(name); }

int ProcessId() { return getpid(); }

}  // namespace vectorguard
