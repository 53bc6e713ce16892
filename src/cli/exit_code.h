// How the command ends. Scripts depend on these numbers.

#ifndef VECTORGUARD_CLI_EXIT_CODE_H_
#define VECTORGUARD_CLI_EXIT_CODE_H_

#include <string_view>

#include "report/report.h"

namespace vectorguard {

enum class ExitCode {
  kClean = 0,
  kFindings = 1,  // Or a failed control.
  kBadInput = 2,  // Usage, a bad file, or no match.
  kCannotStart = 3,
  kNotAuthorized = 4,
  kErrors = 5,  // And no findings.
};

// With `excuse_findings`, as if there had been none: errors still count.
ExitCode ExitCodeOf(const Report& report, bool excuse_findings);

// Prints `message`, which must be redacted, as an error. Returns `code`.
ExitCode Complain(ExitCode code, std::string_view message);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_EXIT_CODE_H_
