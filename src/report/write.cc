#include "report/write.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "core/files.h"
#include "report/formats/formats.h"
#include "report/journal.h"
#include "report/json/codec.h"
#include "report/run_id.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The first two are always published.
constexpr std::array<ReportFormat, 5> kReportFormats = {{
    {"json", ".json",
     [](const Report& report, std::ostream& out) {
       WriteJsonReport(report, out, JsonWriter::Style::kIndented);
     }},
    {"md", ".md", WriteMarkdownReport},
    {"html", ".html", WriteHtmlReport},
    {"sarif", ".sarif", WriteSarifReport},
    {"junit", ".xml", WriteJunitReport},
}};

std::filesystem::path ReportPath(const std::filesystem::path& folder,
                                 const std::string& stem,
                                 const ReportFormat& format) {
  return folder / (stem + std::string(format.extension));
}

// Run ids are random, so a name is taken only if this run was published before.
std::string UnusedStem(const std::filesystem::path& folder,
                       const std::string& run_id) {
  const std::string first = "run_" + (IsRunId(run_id) ? run_id : NewRunId());
  std::string stem = first;
  std::error_code ignored;
  for (int n = 2; std::filesystem::exists(folder / (stem + ".json"), ignored);
       ++n) {
    stem = first + "_" + std::to_string(n);
  }
  return stem;
}

bool MayReplaceLatest(const RunOptions& options) {
  return !options.dry_run && !IsBaselineLatest(options);
}

// Journals are never pruned: they may be all that is left of a killed run.
void PruneAbandonedRuns(const std::filesystem::path& report_dir) {
  const auto limit =
      std::filesystem::file_time_type::clock::now() - std::chrono::hours(24);
  std::error_code ignored;
  for (const auto& run :
       std::filesystem::directory_iterator(report_dir / kRunsFolder, ignored)) {
    if (run.last_write_time(ignored) < limit && !ignored && !HasJournal(run))
      std::filesystem::remove_all(run, ignored);
  }
}

Status CopyAtomically(const std::filesystem::path& from,
                      const std::filesystem::path& to) {
  const std::string draft = to.string() + "." + RandomSuffix() + ".tmp";
  std::error_code error;
  std::filesystem::copy_file(from, draft, error);
  if (!error) return MoveIntoPlace(draft, to);
  Status status =
      Status::Error(to.string() + ": cannot write: " + error.message());
  std::filesystem::remove(draft, error);
  return status;
}

// Turns `files` into their latest.* copies. An earlier run's copy in another
// format is removed, since it would pass for this run's.
Status ReplaceLatest(const std::filesystem::path& folder,
                     std::vector<std::filesystem::path>& files) {
  for (const ReportFormat& format : kReportFormats) {
    const std::filesystem::path latest = ReportPath(folder, "latest", format);
    const auto file = std::find_if(
        files.begin(), files.end(),
        [&](const auto& each) { return each.extension() == format.extension; });
    if (file == files.end()) {
      std::error_code ignored;
      std::filesystem::remove(latest, ignored);
      continue;
    }
    if (Status copied = CopyAtomically(*file, latest); !copied.ok()) {
      return copied;
    }
    *file = latest;
  }
  return {};
}

}  // namespace

std::span<const ReportFormat> ReportFormats() { return kReportFormats; }

StatusOr<ReportFormat> FindReportFormat(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ReportFormat& format : kReportFormats) {
    if (EqualsIgnoringCase(name, format.name) ||
        EqualsIgnoringCase(name, format.extension)) {
      return format;
    }
    names.push_back(format.name);
  }
  return Status::Error("unknown report format \"" + std::string(name) +
                       "\"; the formats are " + Join(names, ", "));
}

StatusOr<std::vector<ReportFormat>> FormatsToPublish(
    const std::vector<std::string>& names) {
  std::vector<ReportFormat> formats = {kReportFormats[0], kReportFormats[1]};
  for (const std::string& name : names) {
    const StatusOr<ReportFormat> format = FindReportFormat(Trim(name));
    if (!format.ok()) return format.status();
    if (std::none_of(formats.begin(), formats.end(), [&](const auto& each) {
          return each.name == format->name;
        })) {
      formats.push_back(*format);
    }
  }
  return formats;
}

Status WriteReport(const Report& report, const ReportFormat& format,
                   const std::filesystem::path& path) {
  return WriteFile(path, [&](std::ostream& out) { format.write(report, out); });
}

bool IsBaselineLatest(const RunOptions& options) {
  std::error_code ignored;
  return !options.baseline.empty() &&
         weakly_canonical(std::filesystem::absolute(options.baseline, ignored),
                          ignored) ==
             weakly_canonical(
                 std::filesystem::absolute(options.report_dir, ignored),
                 ignored) /
                 "latest.json";
}

void WithdrawLatest(const RunOptions& options,
                    const std::filesystem::path& run_folder) {
  std::error_code ignored;
  if (!MayReplaceLatest(options) ||
      !std::filesystem::exists(options.report_dir, ignored))
    return;
  for (const ReportFormat& format : kReportFormats) {
    std::filesystem::remove(ReportPath(options.report_dir, "latest", format),
                            ignored);
  }
  std::filesystem::create_directories(run_folder, ignored);
}

StatusOr<Published> PublishRun(Report report, const RunOptions& options,
                               const std::filesystem::path& run_folder) {
  StatusOr<Published> published = PublishReport(std::move(report), options);
  if (!published.ok()) {
    return Status::Error(published.status().message() +
                         "; the results are kept in " + run_folder.string());
  }
  std::error_code ignored;
  std::filesystem::remove_all(run_folder, ignored);
  PruneAbandonedRuns(options.report_dir);
  return published;
}

StatusOr<Published> PublishReport(Report report, const RunOptions& options) {
  const auto formats = FormatsToPublish(options.formats);
  if (!formats.ok()) return formats.status();
  const std::string stem =
      UnusedStem(options.report_dir, report.metadata.run_id);
  std::vector<std::filesystem::path> files;
  for (const ReportFormat& format : *formats) {
    files.push_back(ReportPath(options.report_dir, stem, format));
    const Status written = WriteReport(report, format, files.back());
    if (!written.ok()) return written;
  }
  if (!report.metadata.dry_run && MayReplaceLatest(options)) {
    const Status replaced = ReplaceLatest(options.report_dir, files);
    if (!replaced.ok()) return replaced;
  }
  return Published{std::move(report), std::move(files)};
}

}  // namespace vectorguard
