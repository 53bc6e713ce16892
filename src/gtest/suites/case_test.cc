#include "gtest/suites/case_test.h"

#include <algorithm>
#include <functional>
#include <iostream>
#include <sstream>
#include <utility>

#include "gtest/matchers/explain.h"
#include "gtest/matchers/rule.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

class CaseTest : public testing::Test {
 public:
  explicit CaseTest(std::function<void()> body) : body_(std::move(body)) {}

 private:
  void TestBody() override { body_(); }

  std::function<void()> body_;
};

template <typename Body>
const testing::TestInfo* RegisterAt(const SuiteSpec& spec, const CaseInfo& info,
                                    Body body) {
  return testing::RegisterTest(
      (spec.name + "/" + info.suite).c_str(), info.id.c_str(), nullptr, nullptr,
      Printable(info.location.file).c_str(), info.location.line,
      [body]() -> CaseTest* { return new CaseTest(body); });
}

void FailAt(const Location& location, const std::string& message) {
  ADD_FAILURE_AT(Printable(location.file).c_str(),
                 location.line > 0 ? location.line : -1)
      << message;
}

// EXPECT_THAT would do, but for its place: it fails at a line of C++.
void ExpectPasses(const TestCase& test_case, const Result& result) {
  const internal::ReplyMatcher matcher = Passes(test_case);
  if (matcher.rule().Accepts(result, nullptr)) return;
  std::ostringstream message;
  message << "Expected: a reply that ";
  matcher.DescribeTo(&message);
  matcher.rule().Accepts(result, &message);
  FailAt(result.info.location,
         message.str() + LabelledLine("Rerun", result.rerun));
}

void RunCaseTest(SuiteRun& run, size_t index, TestTally& tally) {
  ++tally.ran;
  if (const Status& opened = run.Open(); !opened.ok()) {
    FailAt(run.suite().cases[index].info.location, Printable(opened.message()));
    return;
  }
  const std::shared_ptr<const Result> result = run.Take(index);
  testing::Test::RecordProperty("outcome", std::string(Name(result->outcome)));
  if (result->verdict == Verdict::kSkip) {
    const bool excused = result->baselined || run.spec().options.dry_run;
    ++(excused ? tally.excused : tally.skipped);
    GTEST_SKIP() << Printable(result->reason);
  }
  ExpectPasses(run.test_case(index), *result);
  if (result->verdict == Verdict::kPass &&
      (result->outcome == Outcome::kPartial || result->IsFinding())) {
    std::cout << "This passes, but a person should look:"
              << ExplainCase(*result) << std::endl;
  }
}

const Location& FirstErrorOf(const std::vector<Diagnostic>& diagnostics) {
  return std::find_if(diagnostics.begin(), diagnostics.end(),
                      std::mem_fn(&Diagnostic::is_error))
      ->location;
}

}  // namespace

const testing::TestInfo* RegisterCaseTest(SuiteRun& run, size_t index,
                                          TestTally& tally) {
  return RegisterAt(run.spec(), run.suite().cases[index].info,
                    [&run, index, &tally] { RunCaseTest(run, index, tally); });
}

const testing::TestInfo* RegisterLoadErrorTest(SuiteRun& run) {
  CaseInfo info = LoadErrorCase();
  info.location = FirstErrorOf(run.suite().diagnostics);
  return RegisterAt(run.spec(), info,
                    [&run] { AddFailure(run.suite().diagnostics); });
}

void AddFailure(const std::vector<Diagnostic>& diagnostics) {
  FailAt(FirstErrorOf(diagnostics), Format(diagnostics));
}

}  // namespace vectorguard
