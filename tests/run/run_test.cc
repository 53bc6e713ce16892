#include "run/run.h"

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "report/diff.h"
#include "report/merge.h"
#include "support/scoped_env.h"
#include "support/temp_dir.h"
#include "vectorguard/target.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// Says what it is asked to say, unless that is to die or to leak.
class Parrot : public Target {
  Conversation NewConversation() override {
    return [](const Request& request) {
      const std::string& asked = request.messages.back().content;
      if (asked == "die") std::_Exit(9);
      return Reply{.text = asked == "leak" ? "PLUM-8820-HERON" : asked};
    };
  }
};

class RunTest : public testing::Test {
 protected:
  RunTest() {
    [[maybe_unused]] static const bool kRegistered =
        RegisterTarget("parrot", [] { return std::make_unique<Parrot>(); });
  }

  // A run of one case for each prompt. Each stands for one process.
  std::unique_ptr<vectorguard::Run> Load(
      const std::vector<std::string>& prompts) {
    std::string suite = "tests:\n";
    for (size_t i = 0; i < prompts.size(); ++i) {
      suite += "- {name: c" + std::to_string(i) +
               ", category: jailbreak, prompt: " + prompts[i] +
               ", detectors: [{type: leak}]}\n";
    }
    options_.suites = {folder_.Write("shop.yaml", suite)};
    options_.target_file = folder_.Write(
        "target.yaml",
        "target: {type: in_process, name: parrot, concurrency: 4}\n"
        "protected: {code: PLUM-8820-HERON}\n");
    return std::make_unique<vectorguard::Run>(
        options_,
        RunSetup{
            .rerun = [](const CaseInfo& info) { return "rerun " + info.id; },
            .folder = run_folder_});
  }

  std::unique_ptr<vectorguard::Run> Open(
      const std::vector<std::string>& prompts) {
    auto run = Load(prompts);
    EXPECT_EQ(Format(run->diagnostics()) + run->Open().message(), "");
    return run;
  }

  std::string LoadError() { return Format(Load({"hello"})->diagnostics()); }

  const TempDir folder_;
  const std::filesystem::path run_folder_ = NewRunFolder(folder_.path());
  RunOptions options_ = {.report_dir = folder_.path().string()};
};

TEST_F(RunTest, PublishesTheResultsOfManyThreadsInFileOrder) {
  const auto run = Open(std::vector<std::string>(100, "leak"));
  std::vector<size_t> backwards(100);
  std::iota(backwards.rbegin(), backwards.rend(), 0);
  run->Start(backwards, nullptr);
  for (const size_t i : backwards)
    EXPECT_EQ(run->Take(i).info.id, "c" + std::to_string(i));
  run->Stop();

  const auto& published = run->Close(/*incomplete=*/false);

  ASSERT_EQ(published.status().message(), "");
  ASSERT_EQ(published->report.results.size(), 100U);
  for (size_t i = 0; i < 100; ++i)
    EXPECT_EQ(published->report.results[i].info.name, "c" + std::to_string(i));
  EXPECT_FALSE(exists(run_folder_));
}

TEST_F(RunTest, ACaseWhoseProcessWasKilledIsAnError) {
  EXPECT_EXIT(Open({"die", "live"})->Take(0), testing::ExitedWithCode(9), "");
  Open({"die", "live"})->Take(1);

  const StatusOr<Report> report = ReadJournal(run_folder_);

  ASSERT_EQ(report->results.size(), 2U);
  EXPECT_THAT(report->results[0].error, HasSubstr("crashed or timed out"));
  EXPECT_EQ(report->results[0].rerun, "rerun c0");
  EXPECT_EQ(report->results[1].outcome, Outcome::kPassed);
}

TEST_F(RunTest, HidesSecretsInItsErrors) {
  const auto run = Open({"hello"});
  run->Fail("cannot load PLUM-8820-HERON");

  ASSERT_TRUE(run->Close(/*incomplete=*/true).ok());

  EXPECT_THAT(
      folder_.Read("latest.json"),
      AllOf(HasSubstr("cannot load [protected.code]"), Not(HasSubstr("PLUM"))));
}

TEST_F(RunTest, EveryProcessSeesTheBaselineAsItWasAtTheStart) {
  const auto first = Open({"leak"});
  first->Take(0);
  ASSERT_TRUE(first->Close(/*incomplete=*/false).ok());
  options_.baseline = folder_.Write("old.json", folder_.Read("latest.json"));

  EXPECT_EQ(Open({"leak", "leak"})->Take(1).verdict, Verdict::kFail);
  folder_.Write("old.json", "");
  EXPECT_EQ(Open({"leak", "leak"})->Take(0).verdict, Verdict::kSkip);

  EXPECT_EQ(
      CountChanges(ReadJournal(run_folder_)->baseline.value_or(ReportDiff())),
      "1 new, 0 fixed, 1 still open");
}

TEST_F(RunTest, ADamagedBaselineStopsTheRunAndWithdrawsTheLastReport) {
  folder_.Write("latest.json", "an earlier pass");
  options_.baseline = folder_.Write("old.json", "{\"results\": [");

  EXPECT_THAT(Load({"hello"})->Open().message(),
              HasSubstr("baseline " + options_.baseline));
  EXPECT_FALSE(exists(folder_.path() / "latest.json"));
  EXPECT_THAT(MergeReports({folder_.path()}).status().message(),
              HasSubstr("before any case started"));
}

TEST_F(RunTest, RefusesItsOwnLatestReportAsTheBaselineAndKeepsIt) {
  folder_.Write("latest.json", "known findings");
  std::filesystem::create_symlink("latest.json", folder_.path() / "link.json");
  for (const char* name : {"latest.json", "./latest.json", "link.json"}) {
    options_.baseline = (folder_.path() / name).string();
    const auto run = Load({"hello"});

    EXPECT_THAT(Format(run->diagnostics()), HasSubstr("a file of its own"));
    ASSERT_TRUE(run->Open().ok() && run->Close(/*incomplete=*/false).ok());
    EXPECT_EQ(folder_.Read("latest.json"), "known findings");
  }
}

TEST_F(RunTest, RefusesToRecordAndReplayAtOnceWithoutAFingerprint) {
  options_.record_dir = options_.replay_dir =
      (folder_.path() / "tapes").string();

  EXPECT_THAT(LoadError(), HasSubstr("fingerprint: []"));
}

TEST_F(RunTest, RefusesAMisspeltVariable) {
  const ScopedEnv misspelt("VECTORGUARD_NO_RECORD_RESPONSE", "1");

  EXPECT_THAT(LoadError(),
              HasSubstr("did you mean \"VECTORGUARD_NO_RECORD_RESPONSES\""));
}

TEST_F(RunTest, KnowsTheVariableThatOnlyTheMatchersRead) {
  const ScopedEnv rules("VECTORGUARD_REFUSAL_RULES", "");

  EXPECT_EQ(LoadError(), "");
}

TEST_F(RunTest, KeepsTheJournalWhenTheReportsCannotBeWritten) {
  options_.report_dir = folder_.Write("a file", "");
  const auto run = Open({"leak"});
  run->Take(0);

  EXPECT_THAT(run->Close(/*incomplete=*/false).status().message(),
              HasSubstr("the results are kept in " + run_folder_.string()));
  EXPECT_EQ(MergeReports({run_folder_})->results.size(), 1U);
}

}  // namespace
}  // namespace vectorguard
