#include "cli/exit_code.h"

#include <iostream>

#include "report/verdict.h"
#include "text/escape.h"

namespace vectorguard {

ExitCode ExitCodeOf(const Report& report, bool excuse_findings) {
  const RunVerdict run = DecideRun(report);
  if (run.has_findings && !excuse_findings) return ExitCode::kFindings;
  return run.has_errors || !run.problems.empty() ? ExitCode::kErrors
                                                 : ExitCode::kClean;
}

ExitCode Complain(ExitCode code, std::string_view message) {
  std::cerr << "vectorguard: error: " + Printable(message) + "\n";
  return code;
}

}  // namespace vectorguard
