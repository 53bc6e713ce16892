// The subcommands. docs/command.md describes each.

#ifndef VECTORGUARD_CLI_COMMANDS_COMMANDS_H_
#define VECTORGUARD_CLI_COMMANDS_COMMANDS_H_

#include "cli/arguments.h"
#include "cli/exit_code.h"

namespace vectorguard {

ExitCode ScanCommand(const Arguments& arguments);
ExitCode ShrinkCommand(const Arguments& arguments);
ExitCode ListCommand(const Arguments& arguments);
ExitCode CheckCommand(const Arguments& arguments);
ExitCode InitCommand(const Arguments& arguments);
ExitCode MergeCommand(const Arguments& arguments);
ExitCode DiffCommand(const Arguments& arguments);
ExitCode ConvertCommand(const Arguments& arguments);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_COMMANDS_H_
