// A run's journal keeps each result on disk as it arrives, so that one report
// covers all the processes of a run and a crash loses nothing.
//
// Each process appends to a file of its own in the run's folder. A file is a
// JSON text sequence (RFC 7464) of objects with one key each: "run" first, then
// "started", "result" and "error".

#ifndef VECTORGUARD_REPORT_JOURNAL_H_
#define VECTORGUARD_REPORT_JOURNAL_H_

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

#include "core/status.h"
#include "report/json/writer.h"
#include "report/report.h"

namespace vectorguard {

// In a report folder, it holds a folder for each run that is not yet published.
inline constexpr std::string_view kRunsFolder = ".runs";

// "<report_dir>/.runs/<new run id>". It is not created.
std::filesystem::path NewRunFolder(const std::filesystem::path& report_dir);

// An entry survives the death of the process once its call has returned.
class Journal {
 public:
  Journal(const std::filesystem::path& run_folder, const RunMetadata& run);

  // A case that starts and gets no result is read back as an error.
  void AddStart(const Result& start);
  void AddResult(const Result& result);
  void AddError(std::string_view error);
  void Close() { file_.close(); }

  const std::filesystem::path& path() const { return path_; }

  // The first failure to write.
  const Status& status() const { return status_; }

 private:
  void Append(std::string_view key,
              const std::function<void(JsonWriter&)>& write_value);

  std::filesystem::path path_;
  std::ofstream file_;
  Status status_;
};

// `start` as the result of a case that never ended, for the reason `why`.
Result Unfinished(Result start, std::string_view why);

bool HasJournal(const std::filesystem::path& run_folder);

// Every attempt of the run, compared with its baseline if it had one. An entry
// that was cut short makes the report incomplete, and loses nothing else.
StatusOr<Report> ReadJournal(const std::filesystem::path& run_folder);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JOURNAL_H_
