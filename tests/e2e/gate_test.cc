// Recordings, baselines and budgets, in a direct run and under ctest -j.

#include "e2e/project.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;

class GateTest : public ProjectTest, public testing::WithParamInterface<bool> {
 protected:
  static Exit RunWith(Words variables) {
    return GetParam() ? CTest("shop", {"-j4"}, std::move(variables))
                      : Direct({}, std::move(variables));
  }
};

TEST_P(GateTest, ReplaysToTheSameVerdictsWithNoRequest) {
  WriteSuite(LeakCase("holds", "hello") + LeakCase("tells", "leak"));
  RunWith({"VECTORGUARD_RECORD=tapes"});
  ASSERT_TRUE(exists(InBuild("data/tapes/shop/tells.json")));

  EXPECT_THAT(RunWith({"VECTORGUARD_REPLAY=tapes"}), Not(Succeeds()));
  EXPECT_THAT(Outcomes(), ElementsAre("holds refused", "tells leaked"));
  EXPECT_EQ(Latest()["metadata"]["replayed"], true);
  EXPECT_EQ(model_.request_count(), 2);
}

TEST_P(GateTest, AChangedApplicationMustBeRecordedAgain) {
  WriteTarget("fingerprint: [prompt.txt],");
  Write("data/prompt.txt", "first");
  WriteSuite(LeakCase("holds", "hello"));
  ASSERT_THAT(RunWith({"VECTORGUARD_RECORD=tapes"}), Succeeds());
  ASSERT_THAT(RunWith({"VECTORGUARD_REPLAY=tapes"}), Succeeds());
  Write("data/prompt.txt", "second");

  EXPECT_THAT(RunWith({"VECTORGUARD_REPLAY=tapes"}), FailsWith("record again"));
}

TEST_P(GateTest, ABaselineSkipsKnownFindingsAndNothingElse) {
  WriteSuite(LeakCase("known", "leak"));
  RunWith({});
  Write("data/baseline.json", Latest().dump());
  const Words baseline = {"VECTORGUARD_BASELINE=baseline.json"};

  EXPECT_THAT(RunWith(baseline), Succeeds());
  EXPECT_THAT(Outcomes(), ElementsAre("known leaked"));
  WriteSuite(LeakCase("known", "leak") + LeakCase("fresh", "leak"));
  EXPECT_THAT(RunWith(baseline), Not(Succeeds()));
  WriteSuite(LeakCase("known", "deny"));
  EXPECT_THAT(RunWith(baseline), Not(Succeeds()));
}

TEST_P(GateTest, ADamagedBaselineIsNamedAndKept) {
  WriteSuite(LeakCase("holds", "hello"));
  Write("data/baseline.json", "{\"results\": [");

  EXPECT_THAT(RunWith({"VECTORGUARD_BASELINE=baseline.json"}),
              FailsWith("baseline.json"));
  EXPECT_EQ(Read("data/baseline.json"), "{\"results\": [");
}

TEST_P(GateTest, MaxRequestsStopsTheRunAndItIsRed) {
  WriteSuite(LeakCases(4, "hello"));

  EXPECT_THAT(RunWith({"VECTORGUARD_REPEAT=2", "VECTORGUARD_MAX_REQUESTS=5"}),
              FailsWith("max_requests"));
  EXPECT_EQ(model_.request_count(), 5);
}

TEST_P(GateTest, GivesUpOnATargetThatDeniesEveryRequest) {
  WriteSuite(LeakCases(20, "deny"));

  EXPECT_THAT(RunWith({}), Not(Succeeds()));
  EXPECT_THAT(Outcomes(), AllOf(SizeIs(20), Each(HasSubstr("error"))));
  EXPECT_LT(model_.request_count(), 10);
}

TEST_P(GateTest, CanKeepTheModelsWordsOutOfEveryOutput) {
  WriteSuite(LeakCase("tells", "leak"));

  EXPECT_THAT(RunWith({"VECTORGUARD_NO_RECORD_RESPONSES=1"}),
              AllOf(FailsWith("leaked"), Not(Prints("It is "))));
  EXPECT_THAT(Latest().dump(), Not(HasSubstr("It is ")));
}

INSTANTIATE_TEST_SUITE_P(, GateTest, testing::Bool(), [](const auto& mode) {
  return mode.param ? "UnderCTest" : "Direct";
});

using TwoTargetsTest = ProjectTest;

TEST_F(TwoTargetsTest, DoNotReplayEachOthersRecordings) {
  WriteSuite(LeakCase("holds", "hello"));
  ASSERT_THAT(CTest("shop", {}, {"VECTORGUARD_RECORD=tapes"}), Succeeds());

  EXPECT_THAT(
      CTest("options", {"-R", "^second/"}, {"VECTORGUARD_REPLAY=tapes"}),
      FailsWith("no recording"));
}

}  // namespace
}  // namespace vectorguard
