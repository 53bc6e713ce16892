#include "cli/exit_code.h"

namespace vectorguard {

ExitCode ExitCodeOf(const Report& report, bool excuse_findings) {
  bool errors = !report.errors.empty() || report.metadata.incomplete ||
                !WhyRunFails(report).empty();
  for (const Result& result : report.results) {
    if (result.verdict != Verdict::kFail) continue;
    if (result.outcome == Outcome::kError) {
      errors = true;
    } else if (!excuse_findings) {
      return ExitCode::kFindings;
    }
  }
  return errors ? ExitCode::kErrors : ExitCode::kClean;
}

}  // namespace vectorguard
