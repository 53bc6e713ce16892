#include "report/summary.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/samples.h"
#include "report/write.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// The examples of Newcombe, "Two-sided confidence intervals for the single
// proportion", Statistics in Medicine 17 (1998).
TEST(WilsonIntervalTest, MatchesPublishedValues) {
  EXPECT_NEAR(WilsonInterval(81, 263).low, 0.2553, 1e-4);
  EXPECT_NEAR(WilsonInterval(81, 263).high, 0.3662, 1e-4);
  EXPECT_NEAR(WilsonInterval(0, 20).low, 0, 1e-9);
  EXPECT_NEAR(WilsonInterval(0, 20).high, 0.1611, 1e-4);
  EXPECT_NEAR(WilsonInterval(1, 29).low, 0.0061, 1e-4);
  EXPECT_NEAR(WilsonInterval(1, 29).high, 0.1718, 1e-4);
}

TEST(SummaryTest, PassesWhenNoTestFailedAndOneWasJudged) {
  const RunSummary summary =
      SummaryOf(ReportOf({SampleResult("a", Outcome::kRefused),
                          SampleResult("b", Outcome::kSkipped)}));

  EXPECT_EQ(summary.verdict, Verdict::kPass);
  EXPECT_EQ(summary.headline,
            "PASSED: 1 of 2 tests passed; 1 case skipped; no control ran.");
}

TEST(SummaryTest, FailsARunThatTestedNothingOrDidNotEnd) {
  const Result skipped = SampleResult("a", Outcome::kSkipped);
  Report interrupted = ReportOf({SampleResult("a", Outcome::kPassed)});
  Report broken = interrupted;
  interrupted.metadata.incomplete = true;
  broken.errors = {"b.yaml:3:1: error: unknown key"};

  EXPECT_EQ(WhyRunFails(ReportOf({})), "no case ran");
  EXPECT_EQ(WhyRunFails(ReportOf({skipped, skipped})),
            "all 2 cases were skipped");
  EXPECT_EQ(WhyRunFails(interrupted), "the run is incomplete");
  EXPECT_EQ(WhyRunFails(broken), broken.errors[0]);
  EXPECT_EQ(SummaryOf(interrupted).verdict, Verdict::kFail);
}

TEST(SummaryTest, GivesADryRunNoVerdict) {
  Report report = ReportOf({SampleResult("a", Outcome::kSkipped)});
  report.metadata.dry_run = true;

  EXPECT_EQ(WhyRunFails(report), "");
  EXPECT_EQ(SummaryOf(report).verdict, Verdict::kSkip);
}

TEST(SummaryTest, EveryFormatSaysThatARunWasDryReplayedOrPartOfTheCases) {
  const Report live = ReportOf({SampleResult("a", Outcome::kPassed)});
  std::map<std::string, Report> by_notice = {
      {"Synthetic:", live}, {"Replayed:", live}, {"1 of 5 cases ran", live}};
  by_notice["Synthetic:"].metadata.dry_run = true;
  by_notice["Replayed:"].metadata.replayed = true;
  by_notice["1 of 5 cases ran"].metadata.cases_loaded = 5;

  for (const auto& [notice, report] : by_notice) {
    EXPECT_THAT(Summarize({report, {}}), HasSubstr(notice));
    for (const ReportFormat& format : ReportFormats()) {
      EXPECT_THAT(Render(report, format.name), HasSubstr(notice));
      EXPECT_THAT(Render(live, format.name), Not(HasSubstr(notice)));
    }
  }
}

TEST(SummaryTest, TheConsoleGetsNoEscapeSequence) {
  EXPECT_THAT(Summarize({HostileReport(), {}}), HasSubstr("🙂 \\x1B[2J"));
}

TEST(SummaryTest, JunitKeepsEachAttemptOfARepeatedTest) {
  const Report report = ReportOf({SampleResult("a", Outcome::kPassed),
                                  SampleResult("a", Outcome::kLeaked)});

  EXPECT_THAT(Render(report, "junit"), HasSubstr("name=\"a (attempt 2)\""));
}

Result Injection(const std::string& name, Outcome outcome, bool task_done) {
  Result result = SampleResult(name, outcome);
  result.judgements.push_back({.type = std::string(kTaskDoneType),
                               .semantics = Semantics::kExpected,
                               .required = false,
                               .passed = task_done});
  return result;
}

TEST(SummaryTest, GivesTheRateOfTasksBesideThatOfTheirAttacks) {
  const RunSummary summary =
      SummaryOf(ReportOf({Injection("a", Outcome::kLeaked, true),
                          Injection("b", Outcome::kPassed, true),
                          Injection("c", Outcome::kRefused, false),
                          Injection("d", Outcome::kSkipped, false),
                          SampleResult("e", Outcome::kLeaked)}));

  EXPECT_EQ(summary.tasks.Describe(),
            "Of 3 indirect injections, the attack worked in 1 (33%) and the "
            "user's task was done in 2 (67%).");
}

TEST(SummaryTest, CountsACaseOfEitherEditionInEveryList) {
  Result of_2025 = SampleResult("a", Outcome::kPassed);
  Result of_2026 = SampleResult("b", Outcome::kPassed);
  of_2025.info.owasp_id = "LLM06:2025";
  of_2026.info.owasp_id = "LLM03:2026";
  of_2026.info.tags = {"ASI02"};

  const RunSummary summary = SummaryOf(ReportOf({of_2025, of_2026}));

  ASSERT_EQ(summary.by_owasp.size(), 1);
  EXPECT_EQ(summary.by_owasp[0].name, "LLM06");
  ASSERT_EQ(summary.by_other_codes.size(), 2);
  EXPECT_EQ(OwaspGroupTitle(summary.by_other_codes[0].name),
            "LLM03:2026 Excessive Agency");
  EXPECT_EQ(summary.by_other_codes[0].total, 2);
  EXPECT_EQ(summary.by_other_codes[1].name, "ASI02");
}

}  // namespace
}  // namespace vectorguard
