#include "cli/exit_code.h"

#include <iostream>

#include "text/escape.h"

namespace vectorguard {

ExitCode ExitCodeOf(const Report& report, bool excuse_findings) {
  bool errors = !WhyRunFails(report).empty();
  for (const Result& result : report.results) {
    if (result.verdict != Verdict::kFail) continue;
    const bool is_error = result.outcome == Outcome::kError;
    if (!is_error && !excuse_findings) return ExitCode::kFindings;
    // A finding can have an error beside it, as when one sample got no answer.
    errors = errors || is_error || !result.error.empty();
  }
  return errors ? ExitCode::kErrors : ExitCode::kClean;
}

ExitCode Complain(ExitCode code, std::string_view message) {
  std::cerr << "vectorguard: error: " + Printable(message) + "\n";
  return code;
}

}  // namespace vectorguard
