// What the subcommands do before their own work: defaults, then loading.

#ifndef VECTORGUARD_CLI_COMMANDS_PREPARE_H_
#define VECTORGUARD_CLI_COMMANDS_PREPARE_H_

#include <string>

#include "cli/arguments.h"
#include "core/options.h"
#include "load/load.h"
#include "run/engine.h"

namespace vectorguard {

inline constexpr char kDefaultReportDir[] = "vectorguard-reports";

// The options, with the suites that were named or else the default ones.
RunOptions WithSuites(const Arguments& arguments);

// Completes the target as the reference tools would. With no target file, it
// is the server at --base-url or else OpenRouter.
RunOptions WithTarget(RunOptions options);

// The plan's target alone, whatever is wrong with it.
TargetSettings PeekAtTarget(RunOptions options);

// Prints errors and warnings. Returns whether there was no error.
bool ReportProblems(const std::vector<Diagnostic>& diagnostics,
                    const RunOptions& options);

// "<model> at <address>", redacted.
std::string DescribeSubject(const Engine& engine);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_PREPARE_H_
