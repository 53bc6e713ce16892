#include "cli/commands/conclude.h"

#include "cli/terminal.h"
#include "cli/views/summary.h"

namespace vectorguard {

ExitCode Conclude(const StatusOr<Published>& published,
                  const Arguments& arguments, double seconds) {
  if (!published.ok()) {
    return Complain(ExitCode::kBadInput, published.status().message());
  }
  const Report& report = published->report;
  std::vector<std::filesystem::path> files = published->files;
  Status junit;
  if (!arguments.junit.empty()) {
    junit = WriteReport(report, *FindReportFormat("junit"), arguments.junit);
    if (junit.ok()) files.emplace_back(arguments.junit);
  }
  const Terminal terminal(stdout, arguments.no_color);
  terminal.Print(
      SummaryView(report, {terminal.width(), arguments.verbose, seconds}));
  terminal.Print(ReportPathsView(files));
  if (!junit.ok()) return Complain(ExitCode::kBadInput, junit.message());
  return ExitCodeOf(report, arguments.exit_zero);
}

}  // namespace vectorguard
