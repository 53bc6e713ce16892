// Writes commands for a user to paste: for sh, or on Windows for cmd.exe.

#ifndef VECTORGUARD_PLATFORM_SHELL_H_
#define VECTORGUARD_PLATFORM_SHELL_H_

#include <string>
#include <string_view>

namespace vectorguard {

// One word, which the program receives as it is.
std::string ShellQuote(std::string_view word);

// One word, the value of the environment variable `name`.
std::string ShellVariable(std::string_view name);

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_SHELL_H_
