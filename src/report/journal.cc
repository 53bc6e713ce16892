#include "report/journal.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <utility>
#include <vector>

#include "core/files.h"
#include "report/baseline.h"
#include "report/json/codec.h"
#include "report/merge.h"
#include "report/run_id.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr char kEntrySeparator = '\x1E';
constexpr std::string_view kJournalExtension = ".records";

// Names sort by time, so that a repeated test's attempts stay in order.
std::string NewJournalName() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return (Hex(static_cast<uint64_t>(now.count())) + "_" + RandomSuffix())
      .append(kJournalExtension);
}

void JournalHeadFields(JsonFields& json, RunMetadata& run) {
  VersionField(json);
  json.Object("metadata", run, MetadataFields);
}

std::vector<std::filesystem::path> JournalFilesIn(
    const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code ignored;  // A missing folder has none.
  for (const auto& entry :
       std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == kJournalExtension) files.push_back(entry);
  }
  std::sort(files.begin(), files.end());
  return files;
}

StatusOr<Report> ReadJournalFile(const std::filesystem::path& path) try {
  std::ifstream in(path, std::ios::binary);
  Report report;
  std::multimap<int, Result> started;  // By their order.
  bool torn = false;
  const auto read_entry = [&](JsonFields& json) {
    Result result;
    if (json.Has("run")) {
      json.Object("run", report.metadata, JournalHeadFields);
    } else if (json.Has("started")) {
      json.Object("started", result, StartFields);
      started.emplace(result.info.order, result);
    } else if (json.Has("result")) {
      json.Object("result", result, ResultFields);
      started.extract(result.info.order);
      report.results.push_back(std::move(result));
    } else {
      json.Field("error", report.errors.emplace_back());
    }
  };
  for (std::string text; std::getline(in, text, kEntrySeparator);) {
    if (text.empty()) continue;
    if (IsWholeJson(text)) {
      ReadObject(text, read_entry);
    } else {
      torn = true;
    }
  }
  if (!in.eof()) return FileError(path, "read");
  report.metadata.incomplete = torn;
  for (auto& [order, start] : started) {
    report.results.push_back(Unfinished(
        std::move(start), "the test crashed or timed out: it left no result"));
  }
  return report;
} catch (const std::exception& error) {
  return Status::Error(path.string() +
                       ": not a usable journal: " + ExplainJsonError(error));
}

}  // namespace

std::filesystem::path NewRunFolder(const std::filesystem::path& report_dir) {
  return report_dir / kRunsFolder / NewRunId();
}

Journal::Journal(const std::filesystem::path& run_folder,
                 const RunMetadata& run)
    : path_(run_folder / NewJournalName()), file_(path_, std::ios::binary) {
  Append("run",
         [&](JsonWriter& json) { WriteObject(json, run, JournalHeadFields); });
}

void Journal::AddStart(const Result& start) {
  Append("started",
         [&](JsonWriter& json) { WriteObject(json, start, StartFields); });
}

void Journal::AddResult(const Result& result) {
  Append("result",
         [&](JsonWriter& json) { WriteObject(json, result, ResultFields); });
}

void Journal::AddError(std::string_view error) {
  Append("error", [&](JsonWriter& json) { json.String(error); });
}

void Journal::Append(std::string_view key,
                     const std::function<void(JsonWriter&)>& write_value) {
  file_ << kEntrySeparator;
  JsonWriter json(file_, JsonWriter::Style::kCompact);
  json.Object([&] { write_value(json.Key(key)); });
  if (!(file_ << '\n' << std::flush) && status_.ok())
    status_ = FileError(path_, "write");
}

Result Unfinished(Result start, std::string_view why) {
  start.outcome = Outcome::kError;
  start.verdict = Verdict::kFail;
  start.reason = start.error = why;
  start.unfinished = true;
  return start;
}

bool HasJournal(const std::filesystem::path& run_folder) {
  return !JournalFilesIn(run_folder).empty();
}

StatusOr<Report> ReadJournal(const std::filesystem::path& run_folder) {
  std::vector<Report> parts;
  for (const std::filesystem::path& file : JournalFilesIn(run_folder)) {
    StatusOr<Report> part = ReadJournalFile(file);
    if (!part.ok()) return part;
    parts.push_back(std::move(*part));
  }
  if (parts.empty())
    return Status::Error(run_folder.string() +
                         ": the run ended before any case started");
  Report report = CombineReports(std::move(parts));
  CompareWithBaseline(run_folder, report);
  return report;
}

}  // namespace vectorguard
