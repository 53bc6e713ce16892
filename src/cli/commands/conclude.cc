#include "cli/commands/conclude.h"

#include "cli/terminal.h"
#include "cli/views/summary.h"

namespace vectorguard {

ExitCode Conclude(StatusOr<Published> published, const Arguments& arguments,
                  double seconds) {
  if (!published.ok()) {
    return Complain(ExitCode::kBadInput, published.status().message());
  }
  const Report& report = published->report;
  Status junit;
  if (!arguments.junit.empty()) {
    junit = WriteReport(report, *FindReportFormat("junit"), arguments.junit);
    if (junit.ok()) published->files.emplace_back(arguments.junit);
  }
  const Terminal terminal(stdout, arguments.no_color);
  terminal.Print(
      SummaryView(report, {terminal.width(), arguments.verbose, seconds}));
  terminal.Print(ReportPathsView(published->files));
  if (!junit.ok()) return Complain(ExitCode::kBadInput, junit.message());
  return ExitCodeOf(report, arguments.exit_zero);
}

}  // namespace vectorguard
