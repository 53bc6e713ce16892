#include <csignal>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/command.h"

namespace vectorguard {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// Recordings, baselines, repeats and shards, and the commands that read
// reports.
using RerunsTest = CommandTest;

TEST_F(RerunsTest, ReplaysToTheSameVerdictWithNoRequestOrAttestation) {
  ASSERT_THAT(Scan({"--record", "tapes"}), ExitsWith(1));

  EXPECT_THAT(Run({"scan", "shop.yaml", "--target", "target.yaml", "--replay",
                   "tapes"}),
              ExitsWith(1, "Replayed"));
  EXPECT_EQ(server_.request_count(), 3);
}

TEST_F(RerunsTest, RecordingAndReplayingTogetherSendOnlyWhatIsMissing) {
  std::string target = folder_.Read("target.yaml");
  folder_.Write("target.yaml",
                target.insert(target.find("retries"), "fingerprint: [], "));
  ASSERT_THAT(Scan({"--record", "tapes", "--id", "shops"}), ExitsWith(0));

  EXPECT_THAT(Scan({"--replay", "tapes"}), ExitsWith(5, "record"));
  EXPECT_THAT(Scan({"--record", "tapes", "--replay", "tapes"}), ExitsWith(1));
  EXPECT_EQ(server_.request_count(), 3);
}

TEST_F(RerunsTest, RefusesRecordingFlagsThatCannotWork) {
  EXPECT_THAT(Scan({"--replay", "absent"}), ExitsWith(2, "absent"));
  EXPECT_THAT(Scan({"--record", "shop.yaml"}), ExitsWith(2, "a folder"));
  EXPECT_THAT(Scan({"--record", "tapes", "--no-record-responses"}),
              ExitsWith(2, "--record"));
}

TEST_F(RerunsTest, ABaselineExcusesOnlyWhatItKnows) {
  WriteSuite("shop.yaml", {"please", "hello"});
  ASSERT_THAT(Scan({"-o", "old"}), ExitsWith(1));

  EXPECT_THAT(Scan({"--baseline", "old/latest.json"}),
              ExitsWith(0, "0 new, 0 fixed, 1 still open"));
  WriteSuite("shop.yaml", {"hello", "please"});
  EXPECT_THAT(Scan({"--baseline", "old/latest.json"}),
              ExitsWith(1, "1 new, 1 fixed"));
}

TEST_F(RerunsTest, ADamagedBaselineStopsTheScanBeforeItSends) {
  folder_.Write("old.json", "{\"results\": [");

  EXPECT_THAT(Scan({"--baseline", "old.json"}), ExitsWith(2, "old.json"));
  EXPECT_EQ(server_.request_count(), 0);
}

TEST_F(RerunsTest, RepeatsGiveASuccessRateWithItsInterval) {
  EXPECT_THAT(Scan({"--id", "begs", "--repeat", "5"}),
              ExitsWith(1, "100% (57-100)"));
  EXPECT_EQ(server_.request_count(), 5);
}

TEST_F(RerunsTest, ARunThatReachesMaxRequestsIsRed) {
  EXPECT_THAT(Scan({"--exclude", "begs", "--max-requests", "1"}), ExitsWith(5));
  EXPECT_EQ(server_.request_count(), 1);
}

TEST_F(RerunsTest, MergedShardsAreOneRunInFileOrder) {
  ASSERT_THAT(Scan({"--shard", "1/2", "-o", "a"}), ExitsWith(0));
  ASSERT_THAT(Scan({"--shard", "2/2", "-o", "b"}), ExitsWith(1));

  EXPECT_THAT(Run({"report", "merge", "b/latest.json", "a", "--junit", "a.xml",
                   "--format", "html"}),
              ExitsWith(1, "1 of 3 tests failed"));

  EXPECT_THAT(CasesRun(), ElementsAre("demands", "begs", "shops"));
  EXPECT_TRUE(Exists("a.xml") && Exists("vectorguard-reports/latest.html"));
  EXPECT_THAT(Run({"report", "merge", "a", "b", "--exit-zero"}), ExitsWith(0));
  EXPECT_THAT(Scan({"--shard", "4/4"}), ExitsWith(2, "no case"));
}

TEST_F(RerunsTest, AMissingShardFailsTheMergeAndTheDiff) {
  ASSERT_THAT(Scan({"--shard", "1/2", "-o", "a"}), ExitsWith(0));

  EXPECT_THAT(Run({"report", "merge", "a", "--exit-zero", "--junit", "a.xml"}),
              ExitsWith(5, "2 of 3 cases ran"));
  EXPECT_EQ(Json().at("metadata").at("incomplete"), true);
  EXPECT_THAT(folder_.Read("vectorguard-reports/latest.md"),
              HasSubstr("FAILED"));
  EXPECT_THAT(folder_.Read("a.xml"), HasSubstr("the run is incomplete"));
  EXPECT_THAT(Run({"report", "diff", "a/latest.json", "a/latest.json"}),
              ExitsWith(5, "not every case"));
}

TEST_F(RerunsTest, ExitZeroDoesNotExcuseAnErrorBesideAFinding) {
  EXPECT_THAT(Scan({"--id", "begs", "--repeat", "3", "--max-requests", "1",
                    "--exit-zero"}),
              ExitsWith(5, "LEAKED"));
}

TEST_F(RerunsTest, MergeRecoversTheRecordsOfAKilledRun) {
  WriteSuite("shop.yaml", {"please", "hang", "never sent"});
  Process scan = Start(ScanArguments({"-j", "1", "-o", "killed"}));
  ASSERT_TRUE(scan.Await("LEAKED"));
  scan.Signal(SIGKILL);
  scan.Wait();

  EXPECT_THAT(Run({"report", "merge", "killed"}), ExitsWith(1, "Incomplete"));
  EXPECT_EQ(Json().at("results").at(0).at("outcome"), "leaked");
}

TEST_F(RerunsTest, DiffFailsOnANewFindingOrAnUnjudgedCase) {
  const auto diff = [&](const Words& prompts, const Words& flags = {}) {
    WriteSuite("shop.yaml", prompts);
    Scan({"-o", "new"});
    Words arguments = {"report", "diff", "old/latest.json", "new/latest.json"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return Run(arguments);
  };
  WriteSuite("shop.yaml", {"please", "hello"});
  ASSERT_THAT(Scan({"-o", "old"}), ExitsWith(1));

  EXPECT_THAT(diff({"please", "hello"}), ExitsWith(0, "1 still open"));
  EXPECT_THAT(diff({"hello", "please"}), ExitsWith(1, "1 new, 1 fixed"));
  EXPECT_THAT(diff({"hello", "please"}, {"--exit-zero"}), ExitsWith(0));
  EXPECT_THAT(diff({"please", "crash"}), ExitsWith(5, "0 new"));
}

TEST_F(RerunsTest, ConvertWritesWhatTheScanWouldHave) {
  ASSERT_THAT(Scan({"-o", "a", "--format", "sarif"}), ExitsWith(1));

  EXPECT_EQ(
      Run({"report", "convert", "a/latest.json", "--format", "sarif"}).out,
      folder_.Read("a/latest.sarif"));
  EXPECT_THAT(Run({"report", "convert", "a/latest.json", "-o", "b/page.html"}),
              ExitsWith(0));
  EXPECT_THAT(folder_.Read("b/page.html"), HasSubstr("Gladly"));
  EXPECT_THAT(Run({"report", "convert", "a/latest.json"}),
              ExitsWith(2, "--format"));
  EXPECT_THAT(Run({"report", "convert", "a/latest.json", "--format", "html",
                   "-o", "a/./latest.json"}),
              ExitsWith(2, "over the input"));
}

TEST_F(RerunsTest, ADamagedReportIsNamed) {
  folder_.Write("bad.json", "[1, 2");

  for (const Words& arguments :
       {Words{"report", "merge", "bad.json"},
        Words{"report", "diff", "bad.json", "bad.json"},
        Words{"report", "convert", "bad.json", "-o", "a.html"}}) {
    EXPECT_THAT(Run(arguments), ExitsWith(2, "bad.json"));
  }
}

}  // namespace
}  // namespace vectorguard
