// The cases of one suite as this process runs them, and their log.

#ifndef VECTORGUARD_GTEST_SUITES_SUITE_RUN_H_
#define VECTORGUARD_GTEST_SUITES_SUITE_RUN_H_

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/result.h"
#include "gtest/suites/loaded_suite.h"
#include "gtest/suites/suite_spec.h"
#include "report/run_log.h"
#include "run/pool.h"
#include "vectorguard/cases.h"

namespace vectorguard {

// This process's part in a run.
struct RunRole {
  enum class Kind {
    kDirect,      // The whole run: it writes the reports.
    kCaseEntry,   // A CTest entry with one case.
    kSuiteEntry,  // A CTest entry with all of them.
  };

  Kind kind = Kind::kDirect;
  std::filesystem::path folder;  // Of the run's records.
  int cases_loaded = 0;          // In the whole run.
};

class SuiteRun {
 public:
  SuiteRun(SuiteSpec spec, std::shared_ptr<LoadedSuite> suite, RunRole role);

  // Creates the run's records. Fails if they cannot be kept, or the baseline
  // cannot be read. A second call does nothing more.
  const Status& Open();

  // Starts on `cases`, which are indexes in the order of their tests, as many
  // at once as the target allows. Open() must have succeeded.
  void SendAhead(std::vector<size_t> cases);

  // Waits for a case that was sent ahead, or else runs it on this thread.
  std::shared_ptr<const Result> Take(size_t index);

  // Drops what has not been sent yet, and leaves no thread running.
  void StopSending();

  // Puts a failure of the run as a whole into the report, if one can be made.
  void Failed(const std::string& why);

  // Writes the reports of a direct run and prints where they are. Fails if
  // anything could not be stored. May be called from any thread.
  Status Close(bool incomplete);

  TestCase test_case(size_t index) const { return {suite_, index}; }
  const LoadedSuite& suite() const { return *suite_; }
  const SuiteSpec& spec() const { return spec_; }
  const RunRole& role() const { return role_; }

 private:
  // Sends the case. What it returns judges the replies into `result`.
  Pool::Rest StartCase(size_t index, std::shared_ptr<const Result>& result);
  std::string RerunCommand(const CaseInfo& info) const;

  SuiteSpec spec_;
  std::shared_ptr<LoadedSuite> suite_;
  RunRole role_;
  Status opened_;
  std::unique_ptr<RunLog> log_;

  std::vector<size_t> ahead_;
  std::vector<std::shared_ptr<const Result>> results_;  // For each of `ahead_`.
  size_t next_ahead_ = 0;
  std::unique_ptr<Pool> pool_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_SUITE_RUN_H_
