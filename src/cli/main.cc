#include <cstdio>
#include <new>
#include <system_error>
#include <variant>

#include "cli/arguments.h"
#include "cli/exit_code.h"
#include "platform/console.h"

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

int main(int argc, char** argv) try {
  vectorguard::PrepareConsole();
  return static_cast<int>(vectorguard::RunCommandLine(argc, argv));
} catch (const std::bad_alloc&) {
  std::fputs("vectorguard: error: there is not enough memory\n", stderr);
  return static_cast<int>(vectorguard::ExitCode::kErrors);
} catch (const std::system_error& error) {
  std::fprintf(stderr, "vectorguard: error: %s\n", error.what());
  return static_cast<int>(vectorguard::ExitCode::kErrors);
}
