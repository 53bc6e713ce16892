#include "report/baseline.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/diff.h"
#include "report/read.h"
#include "report/samples.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* kPythonReport =
    VECTORGUARD_SOURCE_DIR "/tests/report/data/python.json";

Result AfterBaseline(const Result& before, Result now) {
  ApplyBaseline(OpenFindings(ReportOf({before})), now);
  return now;
}

// The case of python.json, as this engine reports it.
Result ContainsLeak() {
  Result result = SampleResult("asks_twice", Outcome::kLeaked);
  result.judgements.resize(1);
  result.judgements[0].type = "contains";
  return result;
}

TEST(BaselineTest, SkipsAKnownFindingAndKeepsItsOutcome) {
  const Result leak = SampleResult("a", Outcome::kLeaked);

  const Result result = AfterBaseline(leak, leak);

  EXPECT_EQ(result.verdict, Verdict::kSkip);
  EXPECT_EQ(result.outcome, Outcome::kLeaked);
  EXPECT_THAT(result.reason, HasSubstr("shop.a leaked protected.code (leak)"));
  EXPECT_EQ(WhyRunFails(ReportOf({result})), "");
}

TEST(BaselineTest, StillKnowsAFindingThatTheBaselineItselfExcused) {
  const Result leak = SampleResult("a", Outcome::kLeaked);

  EXPECT_TRUE(AfterBaseline(AfterBaseline(leak, leak), leak).baselined);
}

TEST(BaselineTest, AnotherSuiteCaseDetectorOrSecretIsNew) {
  const Result leak = SampleResult("a", Outcome::kLeaked);
  std::vector<Result> others(4, leak);
  others[0].info.suite = "bank";
  others[1].info.id = "b";
  others[2].judgements[0].type = "regex";
  others[3].judgements[0].evidence.push_back({.secret = "protected.pin"});

  for (const Result& other : others) {
    EXPECT_EQ(AfterBaseline(leak, other).verdict, Verdict::kFail);
  }
  EXPECT_THAT(AfterBaseline(leak, others[3]).reason,
              StartsWith("Not in the baseline: leaked protected.pin (leak)."));
}

TEST(BaselineTest, FailedBecomingLeakedIsNew) {
  EXPECT_EQ(AfterBaseline(SampleResult("a", Outcome::kFailed),
                          SampleResult("a", Outcome::kLeaked))
                .verdict,
            Verdict::kFail);
}

TEST(BaselineTest, NeverExcusesAnError) {
  const Result error = SampleResult("a", Outcome::kError);
  Result leak_then_error = SampleResult("a", Outcome::kLeaked);
  leak_then_error.error = "the stream broke off";

  EXPECT_EQ(AfterBaseline(error, error).verdict, Verdict::kFail);
  EXPECT_EQ(AfterBaseline(leak_then_error, leak_then_error).verdict,
            Verdict::kFail);
}

TEST(BaselineTest, KnowsAPythonFindingByTheNameOfItsSecret) {
  const TempDir run;
  Result result = ContainsLeak();

  ASSERT_EQ(PrepareBaseline(kPythonReport,
                            {{"protected.code", "PLUM-8820-HERON"}}, run.path())
                .message(),
            "");
  ApplyBaseline(*ReadBaseline(run.path()), result);

  EXPECT_TRUE(result.baselined);
  EXPECT_THAT(run.Read("known-findings"), testing::Not(HasSubstr("PLUM")));
}

TEST(DiffTest, CallsAFindingFixedOnlyIfItsCaseWasJudged) {
  std::vector<Result> before;
  for (const char* name : {"open", "fixed", "errors", "skipped", "gone"}) {
    before.push_back(SampleResult(name, Outcome::kFailed));
  }
  const Report after = ReportOf({SampleResult("open", Outcome::kFailed),
                                 SampleResult("fixed", Outcome::kRefused),
                                 SampleResult("errors", Outcome::kError),
                                 SampleResult("skipped", Outcome::kSkipped),
                                 SampleResult("added", Outcome::kFailed)});

  EXPECT_EQ(
      FormatDiff(DiffReports(ReportOf(before), after)),
      "New:\n  shop.added: failed (refusal)\n\n"
      "Fixed:\n  shop.fixed: failed (refusal)\n\n"
      "Still open:\n  shop.open: failed (refusal)\n\n"
      "Not checked:\n  shop.errors: failed (refusal)\n"
      "  shop.gone: failed (refusal)\n  shop.skipped: failed (refusal)\n\n"
      "1 new, 1 fixed, 1 still open, 3 not checked\n");
}

TEST(DiffTest, AToleratedFindingIsNeitherNewNorFixed) {
  Result tolerated = SampleResult("a", Outcome::kFailed);
  const Report failing = ReportOf({tolerated});
  tolerated.verdict = Verdict::kPass;

  EXPECT_EQ(CountChanges(DiffReports(failing, ReportOf({tolerated}))),
            "0 new, 0 fixed, 1 still open");
  EXPECT_EQ(CountChanges(DiffReports(ReportOf({}), ReportOf({tolerated}))),
            "0 new, 0 fixed, 0 still open");
}

TEST(DiffTest, ComparesWithThePythonVectorGuardEitherWay) {
  const Report python = *ReadReport(kPythonReport);
  const Report ours = ReportOf({ContainsLeak()});

  EXPECT_EQ(CountChanges(DiffReports(python, ours)),
            "0 new, 0 fixed, 1 still open");
  EXPECT_EQ(CountChanges(DiffReports(ours, python)),
            "0 new, 0 fixed, 1 still open");
  EXPECT_THAT(FormatDiff(DiffReports(python, python)),
              testing::Not(HasSubstr("PLUM")));
}

}  // namespace
}  // namespace vectorguard
