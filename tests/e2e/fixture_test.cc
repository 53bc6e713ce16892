// Cases in a fixture of the user's, which is tests/consumer/app/fixture.cc.

#include <string>

#include <gmock/gmock.h>

#include "e2e/project.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class FixtureTest : public ProjectTest {
 protected:
  static constexpr char kInside[] = "app/vectorguard/inside";

  static Exit RunIn(const std::string& target, const std::string& cases,
                    Words variables = {}) {
    Write("data/target.yaml",
          "target: {type: in_process, concurrency: 4, name: " + target +
              "}\nprotected: {code: PLUM-8820-HERON}\n");
    WriteSuite(cases);
    variables.emplace_back("VECTORGUARD_FORMATS=junit,html");
    return App("inside/*", variables);
  }

  static std::string InMode(const std::string& mode) {
    return LeakCase(mode, "hello", "given: {mode: " + mode + "},");
  }
};

TEST_F(FixtureTest, EachSampleGetsANewFixtureInsideOneSuiteWidePair) {
  const Exit exit =
      RunIn("till", LeakCase("a", "hello", "repeat: 2,") + LeakCase("b", "hi"));

  EXPECT_THAT(exit, ExitsWith(0, "[open][up][down][up][down]"));
  EXPECT_EQ(exit.out.find("[open]"), exit.out.rfind("[open]"));
  EXPECT_GT(exit.out.find("[close]"), exit.out.rfind("[down]"));
  EXPECT_THAT(exit, Prints("[close]"));
}

TEST_F(FixtureTest, AFailureAtAnyStageFailsThatCaseInEveryReport) {
  const Exit exit =
      RunIn("till", LeakCase("calls", "refund") + LeakCase("holds", "hello") +
                        InMode("unmet") + LeakCase("logs", "log") +
                        InMode("assert") + InMode("throw") + InMode("skip"));

  EXPECT_THAT(exit, AllOf(FailsWith("called more times than expected"),
                          Prints("no till today"), Not(Prints(kSecret))));
  EXPECT_THAT(
      Outcomes(kInside),
      ElementsAre("calls failed", "holds passed", "unmet failed", "logs failed",
                  "assert error", "throw error", "skip skipped"));
  for (const std::string format : {"json", "md", "xml", "html"}) {
    EXPECT_THAT(Read(kInside + ("/latest." + format)),
                AllOf(HasSubstr("fixture.cc:"), HasSubstr("never called"),
                      HasSubstr("no power"), Not(HasSubstr(kSecret))))
        << format;
  }
}

TEST_F(FixtureTest, AMisspeltGivenIsAnError) {
  EXPECT_THAT(RunIn("till", LeakCase("a", "hello", "given: {mood: unmet},")),
              FailsWith("Given(\"mode\")"));
}

TEST_F(FixtureTest, AGivenThatIsNeverAskedForIsAnError) {
  EXPECT_THAT(RunIn("forgets", LeakCase("a", "hello", "given: {note: Pay},")),
              FailsWith("never called Given(\"note\")"));
}

TEST_F(FixtureTest, AFailureInAGlobalEnvironmentFailsTheReport) {
  EXPECT_THAT(RunIn("till", LeakCase("a", "hello"), {"LOSE_ROWS=1"}),
              FailsWith("outside any one case"));
  EXPECT_EQ(Latest(kInside)["summary"]["verdict"], "fail");
}

TEST_F(FixtureTest, AReplayCannotPassWhatTheFixtureFailed) {
  RunIn("till", LeakCase("calls", "refund"), {"VECTORGUARD_RECORD=tapes"});

  EXPECT_THAT(
      RunIn("till", LeakCase("calls", "refund"), {"VECTORGUARD_REPLAY=tapes"}),
      FailsWith("record again"));
}

TEST_F(FixtureTest, AMockInAPlainTargetFailsItsOwnCaseAlone) {
  EXPECT_THAT(
      RunIn("mocked", LeakCases(2, "hello") + LeakCase("calls", "refund")),
      FailsWith(" 1 FAILED TEST"));
  EXPECT_THAT(Outcomes(kInside),
              ElementsAre("c0 passed", "c1 passed", "calls failed"));
}

TEST_F(FixtureTest, AFailureThatBelongsToNoCaseFailsTheRun) {
  EXPECT_THAT(
      RunIn("mocked", LeakCases(2, "hello") + LeakCase("late", "stray")),
      FailsWith("outside any one case"));
  EXPECT_EQ(Latest(kInside)["summary"]["verdict"], "fail");
  EXPECT_EQ(Latest(kInside)["summary"]["failed"], 0);
}

TEST_F(FixtureTest, AMockThatFailsTheProgramAtExitFailsTheReportOfCTest) {
  RunIn("till", LeakCase("forgets", "abandon"));

  EXPECT_THAT(CTest("app", {"-R", "^inside$"}), FailsWith("outside its cases"));
  EXPECT_EQ(Latest(kInside)["summary"]["verdict"], "fail");
}

TEST_F(FixtureTest, ServesTheUsersOwnTestPToo) {
  RunIn("till", LeakCase("calls", "refund") + LeakCase("holds", "hello"));

  EXPECT_THAT(App("Mine/*"),
              AllOf(FailsWith(" 1 FAILED TEST"), Prints("[close]")));
}

}  // namespace
}  // namespace vectorguard
