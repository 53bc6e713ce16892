#include <cstdio>
#include <variant>

#include "cli/arguments.h"
#include "cli/exit_code.h"

namespace vectorguard {
namespace {

ExitCode RunCommandLine(int argc, const char* const* argv) {
  const std::variant<Arguments, ExitCode> parsed = ParseArguments(argc, argv);
  if (const auto* code = std::get_if<ExitCode>(&parsed)) return *code;
  const auto& arguments = std::get<Arguments>(parsed);
  const ExitCode code = arguments.command(arguments);
  const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
  if (code != ExitCode::kClean || written) return code;
  return Complain(ExitCode::kErrors, "cannot write to standard output");
}

}  // namespace
}  // namespace vectorguard

int main(int argc, char** argv) {
  return static_cast<int>(vectorguard::RunCommandLine(argc, argv));
}
