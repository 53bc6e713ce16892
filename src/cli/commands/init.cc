#include <filesystem>
#include <span>
#include <string>
#include <system_error>

#include "cli/commands/commands.h"
#include "cli/terminal.h"
#include "core/embedded_file.h"
#include "core/files.h"
#include "intercept/watch.h"
#include "platform/shell.h"
#include "text/escape.h"

namespace vectorguard {

// The files of src/cli/starter.
std::span<const EmbeddedFile> StarterFiles();

namespace {

ExitCode InitByWatching(const std::filesystem::path& folder, int port,
                        const Terminal& terminal) {
  const StatusOr<std::string> draft = DraftTargetFile(port, [&] {
    terminal.Print({Line("Start your application with its model's base URL at "
                         "http://127.0.0.1:" +
                         std::to_string(port) + "/v1,"),
                    Line("and send it one message. Waiting...")});
  });
  const std::string target = (folder / "target.yaml").string();
  const Status written =
      draft.ok() ? WriteFile(target, *draft) : draft.status();
  if (!written.ok()) return Complain(ExitCode::kBadInput, written.message());
  terminal.Print({Line("Wrote " + target), Line(),
                  Line("Fill in its address and its policy, then:"),
                  Line("  vectorguard scan --target " + ShellQuote(target) +
                           " builtin:guards",
                       Style::kStrong)});
  return ExitCode::kClean;
}

}  // namespace

ExitCode InitCommand(const Arguments& arguments) {
  const std::filesystem::path folder =
      arguments.paths.empty() ? "" : arguments.paths[0];
  for (const EmbeddedFile& file : StarterFiles()) {
    std::error_code ignored;
    if (exists(symlink_status(folder / file.name, ignored))) {
      return Complain(ExitCode::kBadInput,
                      (folder / file.name).string() +
                          " exists already, so nothing was written. Name a "
                          "new folder: vectorguard init DIR");
    }
  }
  const Terminal terminal(stdout, arguments.no_color);
  if (arguments.watch_port != 0)
    return InitByWatching(folder, arguments.watch_port, terminal);
  for (const EmbeddedFile& file : StarterFiles()) {
    const Status written = WriteFile(folder / file.name, file.content);
    if (!written.ok()) return Complain(ExitCode::kBadInput, written.message());
    terminal.Print({Line("Wrote " + (folder / file.name).string())});
  }
  const std::string target = ShellQuote((folder / "target.yaml").string());
  const std::string suite = ShellQuote((folder / "suite.yaml").string());
  terminal.Print(
      {Line(), Line("Put your application's address in " + target + ", then:"),
       Line("  vectorguard scan --target " + target + " " + suite,
            Style::kStrong),
       Line("To run the cases in CTest, add this to your CMakeLists.txt:"),
       Line("  include(\"" + (folder / "vectorguard.cmake").generic_string() +
                "\")",
            Style::kStrong)});
  return ExitCode::kClean;
}

}  // namespace vectorguard
