// Keeps each result on disk as it arrives, so that one report covers all the
// processes of a run and a crash loses nothing.
//
//   auto log = RunLog::Open(folder, engine, cases_loaded);
//   (*log)->Started(test_case.info, rerun);
//   const auto result = (*log)->Finished(engine.Run(test_case));
//   const auto published = (*log)->Publish(/*incomplete=*/false);

#ifndef VECTORGUARD_REPORT_RUN_LOG_H_
#define VECTORGUARD_REPORT_RUN_LOG_H_

#include <filesystem>
#include <memory>
#include <string>

#include "core/options.h"
#include "core/result.h"
#include "core/status.h"
#include "report/report.h"
#include "report/write.h"
#include "run/engine.h"

namespace vectorguard {

// A folder for a new run's records: "<report_dir>/.runs/<run id>". It is not
// created.
std::filesystem::path NewRunFolder(const std::filesystem::path& report_dir);

// Thread-safe. Several processes may log to one folder.
class RunLog {
 public:
  // Creates `folder`, whose name is the run's id, and reads the baseline that
  // the engine's options name. A damaged baseline or an unknown format is
  // an error. `engine` must outlive the log.
  static StatusOr<std::unique_ptr<RunLog>> Open(std::filesystem::path folder,
                                                const Engine& engine,
                                                int cases_loaded);
  ~RunLog();

  // A case that starts and never finishes is reported as an error.
  void Started(const CaseInfo& info, const std::string& rerun);

  // Turns a finding that the baseline knows into a skip, then stores `result`.
  // Publishing a complete run empties what this returns.
  std::shared_ptr<const Result> Finished(Result result);

  // Fails the run as a whole.
  void Failed(const std::string& error);

  // For a run of one process: writes the reports and removes the folder. Fails
  // if they, or any record, could not be written. Results that arrive later
  // are dropped, and a second call is an error.
  StatusOr<Published> Publish(bool incomplete);

  // For a process that is one of many: whether every record was stored.
  Status status() const;

 private:
  struct State;
  explicit RunLog(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

// Whether any process logged to `folder`.
bool HasRecords(const std::filesystem::path& folder);

// Writes the reports of the records in `folder` to options.report_dir, and then
// removes the folder.
StatusOr<Published> PublishRecords(const std::filesystem::path& folder,
                                   const RunOptions& options);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_RUN_LOG_H_
