#include <algorithm>
#include <filesystem>
#include <iostream>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>

#include "cli/commands/commands.h"
#include "cli/commands/conclude.h"
#include "cli/commands/prepare.h"
#include "cli/terminal.h"
#include "report/diff.h"
#include "report/journal.h"
#include "report/merge.h"
#include "report/read.h"
#include "report/summary.h"
#include "report/write.h"

namespace vectorguard {

ExitCode MergeCommand(const Arguments& arguments) {
  RunOptions options = arguments.run;
  if (options.report_dir.empty()) options.report_dir = kDefaultReportDir;
  StatusOr<Report> merged =
      MergeReports({arguments.paths.begin(), arguments.paths.end()},
                   options.selection.exclude);
  if (!merged.ok()) {
    const auto is_in_output = [&options](const std::filesystem::path& input) {
      std::error_code ignored;
      return equivalent(input, options.report_dir, ignored) ||
             equivalent(absolute(input).parent_path(), options.report_dir,
                        ignored);
    };
    if (std::ranges::none_of(arguments.paths, is_in_output))
      WithdrawLatest(options, NewRunFolder(options.report_dir));
    return Complain(ExitCode::kBadInput, merged.status().message());
  }
  return Conclude(PublishReport(std::move(*merged), options), arguments,
                  /*seconds=*/0);
}

ExitCode DiffCommand(const Arguments& arguments) {
  const StatusOr<Report> before = ReadReport(arguments.paths[0]);
  const StatusOr<Report> after = ReadReport(arguments.paths[1]);
  for (const Status& read : {before.status(), after.status()}) {
    if (!read.ok()) return Complain(ExitCode::kBadInput, read.message());
  }
  const ReportDiff diff = DiffReports(*before, *after);
  std::cout << FormatDiff(diff);
  if (!diff.added.empty() && !arguments.exit_zero) return ExitCode::kFindings;
  if (after->metadata.dry_run ||
      CountCases(after->results) < after->metadata.cases_loaded ||
      ExitCodeOf(*after, /*excuse_findings=*/true) != ExitCode::kClean) {
    return Complain(ExitCode::kErrors,
                    arguments.paths[1] +
                        ": not every case was judged, so a new finding could "
                        "have been missed");
  }
  return ExitCode::kClean;
}

ExitCode ConvertCommand(const Arguments& arguments) {
  const std::filesystem::path output = arguments.output;
  const std::string name =
      arguments.format.empty() ? output.extension().string() : arguments.format;
  if (name.empty()) {
    return Complain(ExitCode::kBadInput,
                    "give --format, or an -o such as report.html");
  }
  const StatusOr<ReportFormat> format = FindReportFormat(name);
  const StatusOr<Report> report = ReadReport(arguments.paths[0]);
  for (const Status& status : {format.status(), report.status()}) {
    if (!status.ok()) return Complain(ExitCode::kBadInput, status.message());
  }
  if (output.empty()) {
    std::ostringstream text;
    format->write(*report, text);
    PrintDocument(text.view());
    return ExitCode::kClean;
  }
  std::error_code ignored;
  if (equivalent(output, arguments.paths[0], ignored)) {
    return Complain(ExitCode::kBadInput,
                    arguments.output + ": will not write over the input");
  }
  const Status written = WriteReport(*report, *format, output);
  return written.ok() ? ExitCode::kClean
                      : Complain(ExitCode::kBadInput, written.message());
}

}  // namespace vectorguard
