// The report formats, and how reports reach their files.
//
//   const auto format = FindReportFormat("html");
//   if (format.ok()) status = WriteReport(report, *format, "report.html");

#ifndef VECTORGUARD_REPORT_WRITE_H_
#define VECTORGUARD_REPORT_WRITE_H_

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/options.h"
#include "core/status.h"
#include "report/report.h"

namespace vectorguard {

struct ReportFormat {
  std::string_view name;       // "json", "md", "html", "sarif" or "junit".
  std::string_view extension;  // With its dot.
  void (*write)(const Report& report, std::ostream& out);
};

std::span<const ReportFormat> ReportFormats();

// By name or extension, ignoring case. The error lists the names.
StatusOr<ReportFormat> FindReportFormat(std::string_view name);

// JSON, Markdown and then each other format that `names` has, once.
StatusOr<std::vector<ReportFormat>> FormatsToPublish(
    const std::vector<std::string>& names);

// Atomic. Creates missing folders.
Status WriteReport(const Report& report, const ReportFormat& format,
                   const std::filesystem::path& path);

struct Published {
  Report report;
  std::vector<std::filesystem::path> files;  // latest.* where they were made.
};

// Whether the baseline is the file that each run replaces.
bool IsBaselineLatest(const RunOptions& options);

// Removes latest.* as a run starts, so that an earlier pass cannot stand in for
// a run that dies, and leaves `run_folder` to say that one started. A dry run
// removes nothing, and no baseline is ever removed.
void WithdrawLatest(const RunOptions& options,
                    const std::filesystem::path& run_folder);

// Writes run_<run id>.* to options.report_dir, never over an existing file, and
// copies them to latest.*, unless it is a dry run.
StatusOr<Published> PublishReport(Report report, const RunOptions& options);

// As PublishReport(), and then removes the run's folder with its journal.
StatusOr<Published> PublishRun(Report report, const RunOptions& options,
                               const std::filesystem::path& run_folder);

// A few lines for the console: the counts by outcome, what fails the run as a
// whole, and where the reports are.
std::string Summarize(const Published& published);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_WRITE_H_
