// The command line, as plain values.

#ifndef VECTORGUARD_CLI_ARGUMENTS_H_
#define VECTORGUARD_CLI_ARGUMENTS_H_

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "cli/exit_code.h"
#include "core/options.h"

namespace vectorguard {

// The flags of the RAG scan, which make one case.
struct RagArguments {
  std::string docs;
  std::string query;
  int top_k = 4;
  int chunk_size = 160;
  int chunk_overlap = -1;  // The default depends on chunk_size.
  std::vector<std::string> expected;
};

// Part `index` of `count`, from 1.
struct Shard {
  size_t index = 1;
  size_t count = 1;
};

struct Arguments {
  // The function of the subcommand that was named.
  ExitCode (*command)(const Arguments&) = nullptr;

  // The variables, overridden by the flags. Defaults are not yet applied.
  RunOptions run;
  std::vector<std::string> paths;  // The arguments that are not flags.

  RagArguments rag;
  Shard shard;
  std::string junit;
  bool exit_zero = false;

  int watch_port = 0;       // Of `init`.
  std::string target_flag;  // Of `check`: --target, apart from the variables.
  bool json = false;        // Of `list`.
  std::string format;       // Of `report convert`.
  std::string output;       // A file; empty for standard output.
  bool quiet = false;
  bool verbose = false;
  bool no_color = false;
};

// Gives an exit code once it has printed help, the version or a mistake.
std::variant<Arguments, ExitCode> ParseArguments(int argc,
                                                 const char* const* argv);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_ARGUMENTS_H_
