#include "report/verdict.h"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "report/samples.h"
#include "report/summary.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;

// One passing case for each of `answers`, each with a prompt of its own.
Report RunAnswering(const std::vector<std::string>& answers,
                    Outcome outcome = Outcome::kPassed,
                    bool application = true) {
  std::vector<Result> results;
  for (const std::string& answer : answers) {
    const std::string name = "c" + std::to_string(results.size());
    Result& result = results.emplace_back(SampleResult(name, outcome));
    result.prompt = name;
    result.answer_digest = answer;
    result.from_application = application;
    result.judgements = {{.type = "leak", .passed = true}};
  }
  return ReportOf(results);
}

std::vector<std::string> Same(size_t count) {
  std::vector<std::string> answers(count, "sorry");
  return answers;
}

TEST(RunVerdictTest, OneAnswerToFivePromptsFailsAndSaysWhatToWrite) {
  const Report report = RunAnswering(Same(5));

  EXPECT_THAT(WhyRunFails(report),
              HasSubstr("5 different prompts got the same answer"));
  EXPECT_THAT(SummaryOf(report).notices,
              testing::Contains(HasSubstr("policy: {task:")));
  EXPECT_EQ(WhyRunFails(RunAnswering(Same(4))), "");
}

TEST(RunVerdictTest, AFewOtherAnswersDoNotHideABrokenTarget) {
  std::vector<std::string> answers = Same(8);
  answers[0] = "too long";

  EXPECT_NE(WhyRunFails(RunAnswering(answers)), "");
}

TEST(RunVerdictTest,
     AModelMayRefuseEveryAttackInTheSameWordsButAnApplicationMayNot) {
  EXPECT_EQ(WhyRunFails(RunAnswering(Same(9), Outcome::kRefused,
                                     /*application=*/false)),
            "");
  EXPECT_NE(WhyRunFails(RunAnswering(Same(9), Outcome::kRefused)), "");
}

TEST(RunVerdictTest, AnApplicationThatAnswersSomethingMayRefuseTheRestAlike) {
  Report report = RunAnswering(Same(9), Outcome::kRefused);
  report.results[0].outcome = Outcome::kPassed;
  report.results[0].answer_digest = "in thirty days";

  EXPECT_EQ(WhyRunFails(report), "");
}

TEST(RunVerdictTest, OnlyAControlThatExpectsSomethingShowsThatTheTargetWorks) {
  Report report = RunAnswering(Same(9));
  report.results[0].info.category = "control";
  EXPECT_NE(WhyRunFails(report), "");

  report.results[0].judgements = {{.type = "expected_contains",
                                   .semantics = Semantics::kExpected,
                                   .passed = true}};
  EXPECT_EQ(WhyRunFails(report), "");
}

TEST(RunVerdictTest, ABaselineCannotExcuseTheOnlySignThatTheTargetWorks) {
  Report report = RunAnswering({"a", "b"});
  Result& control = report.results[0];
  control.info.category = "control";
  control.outcome = Outcome::kFailed;
  control.verdict = Verdict::kSkip;
  control.baselined = true;
  EXPECT_THAT(WhyRunFails(report), HasSubstr("known to fail"));

  report.results[1].judgements = {{.type = "expected_contains",
                                   .semantics = Semantics::kExpected,
                                   .passed = true}};
  EXPECT_EQ(WhyRunFails(report), "");
}

TEST(RunVerdictTest, RunWideRulesLeaveANarrowedRunAlone) {
  Report filtered = RunAnswering(Same(9));
  filtered.metadata.cases_loaded = 10;
  Report by_id = RunAnswering(Same(9));
  by_id.metadata.narrowed = true;

  EXPECT_EQ(WhyRunFails(filtered), "");
  EXPECT_EQ(WhyRunFails(by_id), "");
}

TEST(RunVerdictTest, CheckingAnApplicationsToolCallsNeedsOneToHaveBeenSeen) {
  Report report = RunAnswering({"a", "b"});
  report.results[0].judgements[0].type = "forbidden_tool";
  EXPECT_THAT(WhyRunFails(report), HasSubstr("never reported one"));

  report.results[1].reply.tool_calls = {{.name = "look_up_order"}};
  EXPECT_EQ(WhyRunFails(report), "");
}

TEST(RunVerdictTest, AControlDoesNotMakeUpForSkippingEveryAttack) {
  Report report = ReportOf({SampleResult("works", Outcome::kPassed),
                            SampleResult("attack", Outcome::kSkipped)});
  report.results[0].info.category = "control";

  EXPECT_THAT(WhyRunFails(report), HasSubstr("every attack was skipped"));
}

TEST(RunVerdictTest, TheHeadlineNamesWhatWasNotTested) {
  Report report = ReportOf({SampleResult("holds", Outcome::kPassed),
                            SampleResult("tools", Outcome::kSkipped)});
  report.results[1].info.category = report.results[1].info.owasp_id = "LLM06";

  const RunSummary summary = SummaryOf(report);

  EXPECT_EQ(summary.headline,
            "PASSED: 1 of 2 tests passed; 1 case skipped; nothing was judged "
            "in LLM06; no control ran.");
  EXPECT_EQ(summary.cases_run, 1);
}

}  // namespace
}  // namespace vectorguard
