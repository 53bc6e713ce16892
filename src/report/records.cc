#include "report/records.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "report/json.h"
#include "report/json_values.h"
#include "report/merge.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr char kRecordSeparator = '\x1E';
constexpr std::string_view kRecordsExtension = ".records";
constexpr std::string_view kLeftNoResult =
    "the test crashed or timed out: it left no result";

// Names sort by time, so that a repeated test's attempts stay in order.
std::string NewRecordFileName() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return (Hex(static_cast<uint64_t>(now.count())) + "_" + RandomSuffix())
      .append(kRecordsExtension);
}

void ApplyRecord(const nlohmann::json& record, Report& report,
                 UnfinishedCases& unfinished) {
  if (record.contains("run")) {
    CheckReportVersion(record["run"]);
    report.metadata = MetadataFromJson(record["run"].at("metadata"));
  } else if (record.contains("started")) {
    unfinished.Start(StartFromJson(record["started"]));
  } else if (record.contains("result")) {
    report.results.push_back(ResultFromJson(record["result"]));
    unfinished.Finish(report.results.back().info);
  } else {
    report.errors.push_back(record.at("error").get<std::string>());
  }
}

StatusOr<Report> ReadRecordFile(const std::filesystem::path& path) {
  std::ifstream in(path, std::ios::binary);
  Report report;
  UnfinishedCases unfinished;
  bool torn = false;
  try {
    for (std::string text; std::getline(in, text, kRecordSeparator);) {
      if (text.empty()) continue;
      const auto record =
          nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
      torn = torn || record.is_discarded();
      if (!record.is_discarded()) ApplyRecord(record, report, unfinished);
    }
  } catch (const std::exception& error) {
    return Status::Error(path.string() +
                         ": not usable records: " + ExplainJsonError(error));
  }
  if (!in.eof()) return FileError(path, "read");
  report.metadata.incomplete = torn;
  for (Result& result : unfinished.TakeAsErrors(/*interrupted=*/false)) {
    report.results.push_back(std::move(result));
  }
  return report;
}

}  // namespace

template <typename Body>
Span RecordFile::Append(std::string_view key, const Body& write_value) {
  constexpr size_t kUsualSize = 8192;
  std::string text;
  text.reserve(kUsualSize);
  text.append({kRecordSeparator, '{', '"'}).append(key).append("\": ");
  const size_t begin = text.size();
  JsonWriter json(text, JsonWriter::Style::kIndented, kResultDepth);
  write_value(json);
  const size_t end = text.size();
  text += "}\n";

  const std::lock_guard lock(mutex_);
  const Span place = {size_ + begin, size_ + end};
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) {
      if (status_.ok()) status_ = FileError(path_, "write");
      return {};
    }
    size_ += static_cast<size_t>(written);
    rest.remove_prefix(static_cast<size_t>(written));
  }
  return place;
}

RecordFile::RecordFile(const std::filesystem::path& folder,
                       const RunMetadata& run)
    : path_(folder / NewRecordFileName()),
      descriptor_(::open(path_.c_str(),
                         O_RDWR | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC,
                         0666)) {
  if (descriptor_ < 0) status_ = FileError(path_, "create");
  Append("run", [&](JsonWriter& json) {
    json.Object([&] {
      json.Key("schema_version").Integer(kReportVersion);
      WriteMetadataJson(run, json.Key("metadata"));
    });
  });
}

RecordFile::~RecordFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void RecordFile::AddStart(const CaseInfo& info, std::string_view rerun) {
  Append("started",
         [&](JsonWriter& json) { WriteStartJson(info, rerun, json); });
}

void RecordFile::AddError(std::string_view error) {
  Append("error", [&](JsonWriter& json) { json.String(error); });
}

Span RecordFile::AddResult(const Result& result) {
  return Append("result",
                [&](JsonWriter& json) { WriteResultJson(result, json); });
}

std::string_view RecordFile::Read(Span place) {
  read_.resize(place.end - place.begin);
  const ssize_t size = ::pread(descriptor_, read_.data(), read_.size(),
                               static_cast<off_t>(place.begin));
  if (size != static_cast<ssize_t>(read_.size())) return {};
  return read_;
}

Status RecordFile::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

void UnfinishedCases::Start(Result start) {
  const int order = start.info.order;
  by_order_.emplace(order, std::move(start));
}

void UnfinishedCases::Finish(const CaseInfo& info) {
  const auto [first, last] = by_order_.equal_range(info.order);
  const auto same = std::find_if(first, last, [&](const auto& entry) {
    return entry.second.info.id == info.id;
  });
  if (same != last) by_order_.erase(same);
}

std::vector<Result> UnfinishedCases::TakeAsErrors(bool interrupted) {
  std::vector<Result> results;
  for (auto& [order, result] : std::exchange(by_order_, {})) {
    result.outcome = Outcome::kError;
    result.verdict = Verdict::kFail;
    result.error = interrupted
                       ? "the run was interrupted before the case finished"
                       : kLeftNoResult;
    result.reason = result.error;
    results.push_back(std::move(result));
  }
  return results;
}

bool LeftNoResult(const Result& result) {
  return result.error == kLeftNoResult;
}

std::vector<std::filesystem::path> RecordFilesIn(
    const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code ignored;  // A missing folder has no records.
  for (const auto& entry :
       std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == kRecordsExtension) files.push_back(entry);
  }
  std::sort(files.begin(), files.end());
  return files;
}

StatusOr<Report> ReadRecords(const std::filesystem::path& folder) {
  std::vector<Report> parts;
  for (const std::filesystem::path& file : RecordFilesIn(folder)) {
    StatusOr<Report> part = ReadRecordFile(file);
    if (!part.ok()) return part;
    parts.push_back(std::move(*part));
  }
  if (parts.empty())
    return Status::Error(folder.string() + ": holds no records");
  return CombineReports(std::move(parts));
}

}  // namespace vectorguard
