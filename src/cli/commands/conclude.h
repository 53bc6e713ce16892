// How a scan and a merge end.

#ifndef VECTORGUARD_CLI_COMMANDS_CONCLUDE_H_
#define VECTORGUARD_CLI_COMMANDS_CONCLUDE_H_

#include "cli/arguments.h"
#include "cli/exit_code.h"
#include "core/status.h"
#include "report/write.h"

namespace vectorguard {

// Writes the file of --junit and prints the summary. `seconds` is 0 if the
// run's length is not known.
ExitCode Conclude(const StatusOr<Published>& published,
                  const Arguments& arguments, double seconds);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_CONCLUDE_H_
