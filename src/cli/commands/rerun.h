// The command that a report gives for running one case again.

#ifndef VECTORGUARD_CLI_COMMANDS_RERUN_H_
#define VECTORGUARD_CLI_COMMANDS_RERUN_H_

#include <string>

#include "cli/arguments.h"
#include "run/engine.h"

namespace vectorguard {

// The scan of the same suites and target, to which " --id <id>" is added. It
// holds no credential: a base URL that has one is left to a variable.
std::string RerunCommand(const Engine& engine, const Arguments& arguments);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_RERUN_H_
