// One run of some cases against one target, from loading them to the reports.
// The GoogleTest listener and `vectorguard scan` are two views of it.
//
//   Run run(options, {.rerun = ...});
//   if (HasError(run.diagnostics()) || !run.Open().ok()) return;
//   run.Start({0, 1}, /*on_interrupt=*/[&] { run.Close(/*incomplete=*/true);
//   }); const Result first = run.Take(0), second = run.Take(1); run.Stop();
//   const StatusOr<Published> published = run.Close(/*incomplete=*/false);

#ifndef VECTORGUARD_RUN_RUN_H_
#define VECTORGUARD_RUN_RUN_H_

#include <atomic>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "load/load.h"
#include "platform/interrupt.h"
#include "report/journal.h"
#include "report/verdict.h"
#include "report/write.h"
#include "run/engine.h"
#include "run/pool.h"

namespace vectorguard {

// What a view tells a run.
struct RunSetup {
  std::string name;  // Of vectorguard_add_suite(); empty under scan.
  std::function<Plan(const RunOptions&)> load = LoadPlan;
  // The shell command that runs this case alone.
  std::function<std::string(const CaseInfo&)> rerun;

  // Called from several threads at once. Either may be empty.
  std::function<void(const CaseInfo&)> on_start;
  std::function<void(const Result&)> on_result;

  // The rest is for a run of several processes.
  std::filesystem::path folder;         // Of the journal. Empty: a new one.
  std::filesystem::path limits_folder;  // Where they share the target's limits.
  int cases_loaded = 0;                 // By all of them.
};

class Run {
 public:
  // Loads the cases, and neither sends nor writes anything.
  Run(RunOptions options, RunSetup setup);
  ~Run() { Stop(); }

  const std::vector<Diagnostic>& diagnostics() const {
    return plan_.diagnostics;
  }
  const std::vector<Case>& cases() const {
    return plan_.cases;
  }  // None after an error.
  Engine& engine() const { return *engine_; }
  const std::filesystem::path& folder() const { return setup_.folder; }

  // Withdraws the last run's reports, reads the baseline and starts the
  // journal. The functions below need this to have succeeded. It acts only
  // once.
  const Status& Open();

  // Announces the cases that will be taken, in that order, and sends as many at
  // once as the target allows, or none if not `ahead`. Until Stop(), Ctrl-C
  // calls `on_interrupt`, unless it is empty, and ends the process.
  void Start(std::vector<size_t> cases, std::function<void()> on_interrupt,
             bool ahead = true);

  // Waits for all the cases that were sent ahead.
  void AwaitAll();

  // Waits for a case that was sent ahead, or else runs it on this thread.
  Result Take(size_t index);

  // Drops what has not been sent yet, and leaves no thread running.
  void Stop();

  // Fails the run as a whole.
  void Fail(const std::string& why);

  // What was given to Fail(). Not for use while cases are running.
  const std::vector<std::string>& errors() const { return report_.errors; }

  // Of what this process has run so far.
  RunVerdict Decide();

  // Writes the reports of a run that is this process alone, once. Later results
  // are dropped. May be called from any thread.
  const StatusOr<Published>& Close(bool incomplete);

  // Whether the journal is open, and whether every entry reached it.
  bool is_open() const { return journal_ != nullptr; }
  Status journal_status() const {
    return is_open() ? journal_->status() : Status();
  }

 private:
  Status OpenOnce();
  RunMetadata Describe() const;
  size_t RunCase(const Case& test_case);

  RunSetup setup_;
  Plan plan_;
  std::unique_ptr<Engine> engine_;
  std::optional<Status> opened_;
  // Closed before the reports are written, in case connections took all others.
  std::vector<std::ifstream> spare_files_;

  std::vector<size_t> ahead_;  // Indexes of cases.
  std::vector<size_t> slots_;  // For each of those, its result in `report_`.
  size_t next_ahead_ = 0;
  Status pool_started_;
  std::unique_ptr<Pool> pool_;
  std::unique_ptr<InterruptGuard> interrupt_;
  std::atomic<bool> interrupted_ = false;

  std::mutex mutex_;  // Guards the rest.
  std::unique_ptr<Journal> journal_;
  Report report_;  // A case has an unfinished result from its start.
  std::optional<StatusOr<FindingKeys>> baseline_;  // Read at the first finding.
  std::optional<StatusOr<Published>> published_;
};

// The same for every run that sends to this target.
std::string TargetId(const TargetSettings& target);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_RUN_H_
