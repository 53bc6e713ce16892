// The files in which a run keeps its results until they are published.
//
// Each process appends to a file of its own, so none waits for another or tears
// another's record. A file is a JSON text sequence (RFC 7464) of objects with
// one key each: "run" first, then "started", "result" and "error".

#ifndef VECTORGUARD_REPORT_RECORDS_H_
#define VECTORGUARD_REPORT_RECORDS_H_

#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "core/status.h"
#include "report/report.h"
#include "text/span.h"

namespace vectorguard {

// Holds a folder for each run that is not yet published.
inline constexpr std::string_view kRunsFolder = ".runs";

// Thread-safe, except for Read(). A record survives the death of the process
// once its call has returned.
class RecordFile {
 public:
  RecordFile(const std::filesystem::path& folder, const RunMetadata& run);
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;
  ~RecordFile();

  void AddStart(const CaseInfo& info, std::string_view rerun);
  void AddError(std::string_view error);

  // Returns where the result's JSON is, as a report would hold it.
  Span AddResult(const Result& result);

  // Empty if the bytes cannot be had. Valid until the next Read().
  std::string_view Read(Span place);

  // The first failure to write.
  Status status() const;

 private:
  template <typename Body>
  Span Append(std::string_view key, const Body& write_value);

  std::filesystem::path path_;
  int descriptor_;
  std::string read_;

  mutable std::mutex mutex_;  // Guards the rest, and the end of the file.
  size_t size_ = 0;
  Status status_;
};

// The cases that have started and have no result yet.
class UnfinishedCases {
 public:
  // Of `start`, only `info` and `rerun` are set.
  void Start(Result start);
  void Finish(const CaseInfo& info);

  // An error result for each, which leaves none.
  std::vector<Result> TakeAsErrors(bool interrupted);

 private:
  std::multimap<int, Result> by_order_;
};

// Whether `result` stands for a case whose process ended before it did.
bool LeftNoResult(const Result& result);

// Oldest first.
std::vector<std::filesystem::path> RecordFilesIn(
    const std::filesystem::path& folder);

// Every attempt in `folder`. A record that was cut short makes the report
// incomplete, and loses nothing else.
StatusOr<Report> ReadRecords(const std::filesystem::path& folder);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_RECORDS_H_
