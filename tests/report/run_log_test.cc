#include "report/run_log.h"

#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/diff.h"
#include "report/merge.h"
#include "report/samples.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class RunLogTest : public testing::Test {
 protected:
  // Each log stands for one process of the run.
  StatusOr<std::unique_ptr<RunLog>> Open() {
    if (engine_ == nullptr) {
      engine_ = std::make_unique<Engine>(
          TargetSettings{
              .type = "in_process",
              .protected_values = {{"protected.code", "PLUM-8820-HERON"}}},
          options);
    }
    return RunLog::Open(run, *engine_, /*cases_loaded=*/2);
  }

  static Result Log(RunLog& log, Result result) {
    log.Started(result.info, result.rerun);
    result = *log.Finished(result);
    return result;
  }

  const TempDir folder;
  const std::filesystem::path run = NewRunFolder(folder.path());
  RunOptions options = {.suites = {"suites/shop.yaml"},
                        .report_dir = folder.path().string()};

 private:
  std::unique_ptr<Engine> engine_;
};

TEST_F(RunLogTest, PublishesTheResultsOfManyThreadsInFileOrder) {
  auto log = Open();
  ASSERT_EQ(log.status().message(), "");
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (int first = 0; first < 4; ++first) {
    threads.emplace_back([&log, first] {
      for (int i = 99 - first; i >= 0; i -= 4) {
        Log(**log, SampleResult("c" + std::to_string(i), Outcome::kLeaked, i));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();

  const auto published = (*log)->Publish(/*incomplete=*/false);

  ASSERT_EQ(published.status().message(), "");
  ASSERT_EQ(published->report.results.size(), 100U);
  for (size_t i = 0; i < 100; ++i) {
    EXPECT_EQ(published->report.results[i].info.name, "c" + std::to_string(i));
  }
  EXPECT_TRUE(folder.Read("latest.json") == Render(published->report, "json"));
  EXPECT_FALSE(std::filesystem::exists(run));
}

TEST_F(RunLogTest, ACaseWhoseProcessWasKilledIsAnError) {
  const auto start_and_die = [&] {
    auto log = Open();
    (*log)->Started(SampleResult("dies", Outcome::kPassed, 0).info, "rerun it");
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(start_and_die(), testing::KilledBySignal(SIGKILL), "");
  Log(**Open(), SampleResult("lives", Outcome::kPassed, 1));

  const auto published = PublishRecords(run, options);

  ASSERT_EQ(published.status().message(), "");
  const std::vector<Result>& results = published->report.results;
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0].outcome, Outcome::kError);
  EXPECT_THAT(results[0].error, HasSubstr("crashed or timed out"));
  EXPECT_EQ(results[0].rerun, "rerun it");
  EXPECT_EQ(results[1].outcome, Outcome::kPassed);
}

TEST_F(RunLogTest, AnInterruptedRunFailsAndHidesSecretsInItsErrors) {
  auto log = Open();
  (*log)->Started(SampleResult("asks", Outcome::kPassed).info, "");
  (*log)->Failed("cannot load PLUM-8820-HERON");

  const auto published = (*log)->Publish(/*incomplete=*/true);

  ASSERT_EQ(published.status().message(), "");
  EXPECT_THAT(
      folder.Read("latest.json"),
      AllOf(HasSubstr("interrupted before the case finished"),
            HasSubstr("cannot load [protected.code]"), Not(HasSubstr("PLUM"))));
}

TEST_F(RunLogTest, EveryProcessSeesTheBaselineAsItWasAtTheStart) {
  const Result known = SampleResult("known", Outcome::kFailed, 0);
  options.baseline =
      folder.Write("old.json", Render(ReportOf({known}), "json"));
  EXPECT_EQ(Log(**Open(), SampleResult("added", Outcome::kFailed, 1)).verdict,
            Verdict::kFail);
  folder.Write("old.json", "");
  EXPECT_EQ(Log(**Open(), known).verdict, Verdict::kSkip);

  const auto published = PublishRecords(run, options);

  ASSERT_EQ(published.status().message(), "");
  EXPECT_EQ(CountChanges(published->report.baseline.value_or(ReportDiff())),
            "1 new, 0 fixed, 1 still open");
}

TEST_F(RunLogTest, ADamagedBaselineStopsTheRunAndIsNamed) {
  options.baseline = folder.Write("old.json", "{\"results\": [");

  EXPECT_THAT(Open().status().message(),
              HasSubstr("baseline " + options.baseline));
}

TEST_F(RunLogTest, KeepsTheRecordsWhenTheReportsCannotBeWritten) {
  options.report_dir = folder.Write("a file", "");
  auto log = Open();
  Log(**log, SampleResult("a", Outcome::kLeaked));

  EXPECT_THAT((*log)->Publish(/*incomplete=*/false).status().message(),
              HasSubstr("the results are kept in " + run.string()));
  EXPECT_EQ(MergeReports({run})->results.size(), 1U);
}

}  // namespace
}  // namespace vectorguard
