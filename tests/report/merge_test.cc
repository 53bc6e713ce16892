#include "report/merge.h"

#include <chrono>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/diff.h"
#include "report/journal.h"
#include "report/run_id.h"
#include "report/samples.h"
#include "report/summary.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class MergeTest : public testing::Test {
 protected:
  // One of three cases.
  static Report Shard(const std::string& name, Outcome outcome, int order) {
    Report report = ReportOf({});
    report.results = {SampleResult(name, outcome, order)};
    report.metadata.cases_loaded = 3;
    report.metadata.run_id = NewRunId();
    return report;
  }

  std::filesystem::path Save(const Report& report) const {
    return folder.Write(report.metadata.run_id + ".json",
                        Render(report, "json"));
  }

  static std::vector<std::string> Outcomes(const Report& report) {
    std::vector<std::string> outcomes;
    for (const Result& result : report.results) {
      outcomes.push_back((result.info.name + " ").append(Name(result.outcome)));
    }
    return outcomes;
  }

  const TempDir folder;
};

TEST_F(MergeTest, PutsShardsInFileOrderAndCountsARepeatedInputOnce) {
  const auto last = Save(Shard("c", Outcome::kLeaked, 2));

  const auto merged =
      MergeReports({last, Save(Shard("a", Outcome::kPassed, 0)), last});

  ASSERT_EQ(merged.status().message(), "");
  EXPECT_THAT(Outcomes(*merged), ElementsAre("a passed", "c leaked"));
}

TEST_F(MergeTest, FailsUntilEveryShardIsThere) {
  const auto a = Save(Shard("a", Outcome::kPassed, 0));
  const auto b = Save(Shard("b", Outcome::kPassed, 1));
  const auto b_again = Save(Shard("b", Outcome::kPassed, 1));
  Report last = Shard("c", Outcome::kPassed, 2);
  last.metadata.base_url = "http://127.0.0.1:2/v1";
  last.metadata.config_path = "elsewhere/" + last.metadata.config_path;

  const RunSummary partial = SummaryOf(*MergeReports({a, b, b_again}));

  EXPECT_EQ(partial.headline, "FAILED: the run is incomplete; no control ran.");
  EXPECT_THAT(partial.notices, Contains(HasSubstr("2 of 3 cases ran")));
  EXPECT_EQ(WhyRunFails(*MergeReports({a, b, Save(last)})), "");
}

TEST_F(MergeTest, AnotherTargetsOrSelectionsCaseIsNotTheMissingShard) {
  const auto a = Save(Shard("a", Outcome::kPassed, 0));
  const auto b = Save(Shard("b", Outcome::kPassed, 1));
  std::vector<Report> others(3, Shard("c", Outcome::kPassed, 2));
  others[0].metadata.model = "another";
  others[1].metadata.config_path = "another.yaml";
  others[2].metadata.cases_loaded = 1;

  for (const Report& other : others) {
    EXPECT_TRUE(MergeReports({a, b, Save(other)})->metadata.incomplete);
  }
}

TEST_F(MergeTest, RunsThatShareAnIdButNotTheirOutcomesAreBothKept) {
  Report report = Shard("a", Outcome::kPassed, 0);
  const auto first = folder.Write("first.json", Render(report, "json"));
  report.results = {SampleResult("a", Outcome::kLeaked, 0)};

  EXPECT_THAT(Outcomes(*MergeReports({first, Save(report)})),
              ElementsAre("a passed", "a leaked"));
}

TEST_F(MergeTest, KeepsAFailureThatAnotherRunOfTheCaseDidNotHave) {
  const auto merged = MergeReports({Save(Shard("a", Outcome::kLeaked, 0)),
                                    Save(Shard("a", Outcome::kPassed, 0))});

  EXPECT_THAT(Outcomes(*merged), ElementsAre("a leaked", "a passed"));
}

TEST_F(MergeTest, KeepsTheErrorsAndMarksOfEachPart) {
  Report marked = Shard("b", Outcome::kPassed, 1);
  marked.metadata.replayed = true;
  marked.errors = {"a suite did not load"};

  const auto merged =
      MergeReports({Save(Shard("a", Outcome::kPassed, 0)), Save(marked)});

  EXPECT_TRUE(merged->metadata.replayed);
  EXPECT_EQ(WhyRunFails(*merged), "a suite did not load");
}

TEST_F(MergeTest, WhatOneShardDidNotCheckAnotherMayHave) {
  const FindingKeys known =
      OpenFindings(ReportOf({SampleResult("a", Outcome::kFailed),
                             SampleResult("b", Outcome::kFailed)}));
  Report first = Shard("a", Outcome::kRefused, 0);
  Report second = Shard("b", Outcome::kFailed, 1);
  first.baseline = DiffFindings(known, first);
  second.baseline = DiffFindings(known, second);

  const auto merged = MergeReports({Save(first), Save(second)});

  EXPECT_EQ(CountChanges(merged->baseline.value_or(ReportDiff())),
            "0 new, 1 fixed, 1 still open");
}

TEST_F(MergeTest, RefusesADamagedPartAndADryOne) {
  const auto real = Save(Shard("a", Outcome::kPassed, 0));
  Report dry = Shard("b", Outcome::kSkipped, 1);
  dry.metadata.dry_run = true;

  EXPECT_THAT(
      MergeReports({real, folder.Write("bad.json", "{")}).status().message(),
      HasSubstr("bad.json"));
  EXPECT_THAT(MergeReports({real, Save(dry)}).status().message(),
              HasSubstr("dry run"));
}

TEST_F(MergeTest, NeedsEachSuiteThatAShardLeftToOthers) {
  const auto shard = [&](const std::string& name, const std::string& other) {
    Report report = ReportOf({SampleResult(name, Outcome::kPassed)});
    report.metadata.run_name = report.results[0].run_name = name;
    report.metadata.runs_elsewhere = {other};
    return folder.Write(name + ".json", Render(report, "json"));
  };
  const std::string a = shard("a", "b");
  const std::string b = shard("b", "a");

  EXPECT_THAT(WhyRunFails(*MergeReports({a})), HasSubstr("--exclude b"));
  EXPECT_EQ(WhyRunFails(*MergeReports({a}, {"b"})), "");
  EXPECT_EQ(WhyRunFails(*MergeReports({a, b})), "");
}

TEST_F(MergeTest, RecoversAKilledRunFromItsReportFolder) {
  const Report shard = Shard("a", Outcome::kPassed, 0);
  const auto run = folder.path() / kRunsFolder / shard.metadata.run_id;
  std::filesystem::create_directories(run);
  Journal records(run, shard.metadata);
  records.AddResult(shard.results[0]);
  records.AddStart(SampleResult("b", Outcome::kPassed, 1));

  const auto merged = MergeReports({folder.path()});

  ASSERT_EQ(merged.status().message(), "");
  EXPECT_THAT(Outcomes(*merged), ElementsAre("a passed", "b error"));
  EXPECT_TRUE(merged->metadata.incomplete);
}

TEST_F(MergeTest, AnEarlierReportThatWasCopiedLaterDoesNotHideAKilledRun) {
  const Report killed = Shard("a", Outcome::kLeaked, 0);
  const auto run = folder.path() / kRunsFolder / killed.metadata.run_id;
  std::filesystem::create_directories(run);
  Journal(run, killed.metadata).AddResult(killed.results[0]);
  std::filesystem::last_write_time(
      run, std::filesystem::last_write_time(run) - std::chrono::hours(1));
  Report published = Shard("a", Outcome::kPassed, 0);

  for (const auto& [year, outcome] :
       {std::pair("2001", "a leaked"), {"2999", "a passed"}}) {
    published.metadata.run_id.replace(0, 4, year);
    folder.Write("latest.json", Render(published, "json"));
    EXPECT_THAT(Outcomes(*MergeReports({folder.path()})), ElementsAre(outcome));
  }
}

TEST_F(MergeTest, AnEarlierKilledRunThatWasCopiedLaterDoesNotHideAReport) {
  Report published = Shard("a", Outcome::kLeaked, 0);
  published.metadata.run_id.replace(0, 4, "2999");
  folder.Write("latest.json", Render(published, "json"));
  const Report killed = Shard("a", Outcome::kPassed, 0);
  const auto run = folder.path() / kRunsFolder / killed.metadata.run_id;
  std::filesystem::create_directories(run);
  Journal(run, killed.metadata).AddResult(killed.results[0]);

  EXPECT_THAT(Outcomes(*MergeReports({folder.path()})),
              ElementsAre("a leaked"));
}

TEST_F(MergeTest, RecordsCutAtAnyByteAreNeverGreenAndKeepWhatCameBefore) {
  const Report run = ReportOf({SampleResult("a", Outcome::kPassed),
                               SampleResult("b", Outcome::kPassed)});
  Journal records(folder.path(), run.metadata);
  const std::filesystem::path& file = records.path();
  // Each entry ends in "}\n".
  records.AddResult(run.results[0]);
  const size_t first_end = file_size(file) - 2;
  records.AddResult(run.results[1]);
  ASSERT_EQ(SummaryOf(*MergeReports({folder.path()})).verdict, Verdict::kPass);

  for (size_t size = file_size(file) - 2; size > 0; --size) {
    const bool between_records = size + 20 > first_end && size < first_end + 20;
    if (size % 50 != 0 && !between_records) continue;
    std::filesystem::resize_file(file, size);
    const auto merged = MergeReports({folder.path()});

    ASSERT_EQ(merged.status().message(), "");
    ASSERT_EQ(SummaryOf(*merged).verdict, Verdict::kFail) << size;
    ASSERT_EQ(merged->results.size(), size > first_end ? 1U : 0U) << size;
  }
}

}  // namespace
}  // namespace vectorguard
