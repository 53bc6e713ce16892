#include "gtest/suites/register.h"

#include <algorithm>
#include <functional>
#include <iostream>
#include <sstream>
#include <utility>

#include "gtest/matchers/explain.h"
#include "gtest/matchers/rule.h"
#include "gtest/suites/fixtures.h"
#include "report/known.h"
#include "text/escape.h"
#include "vectorguard/cases.h"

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

void RunCaseTest(const std::shared_ptr<Run>& run, size_t index) {
  if (const Status& opened = run->Open(); !opened.ok()) {
    return FailAt(run->cases()[index].info.location,
                  Printable(opened.message()));
  }
  Result result;
  FailRunFor(
      CaptureTestEvents(Threads::kAll, [&] { result = run->Take(index); }),
      *run);
  testing::Test::RecordProperty("outcome", std::string(Name(result.outcome)));
  if (result.verdict == Verdict::kSkip)
    GTEST_SKIP() << Printable(result.reason);
  ExpectPasses({run, index}, result);
  if (IsNoLongerFailing(result))
    std::cout << "This known finding no longer fails: remove `known`."
              << std::endl;
  if (result.verdict == Verdict::kPass &&
      (result.outcome == Outcome::kPartial || result.IsFinding())) {
    std::cout << "This passes, but a person should look:" << ExplainCase(result)
              << std::endl;
  }
}

const Location& FirstErrorOf(const std::vector<Diagnostic>& diagnostics) {
  return std::find_if(diagnostics.begin(), diagnostics.end(),
                      std::mem_fn(&Diagnostic::is_error))
      ->location;
}

}  // namespace

const testing::TestInfo* RegisterCaseTest(const SuiteSpec& spec,
                                          const std::shared_ptr<Run>& run,
                                          size_t index) {
  return RegisterAt(spec, run->cases()[index].info,
                    [run, index] { RunCaseTest(run, index); });
}

const testing::TestInfo* RegisterLoadErrorTest(const SuiteSpec& spec,
                                               const Run& run) {
  CaseInfo info = LoadErrorCase();
  info.location = FirstErrorOf(run.diagnostics());
  return RegisterAt(spec, info, [&run] { AddFailure(run.diagnostics()); });
}

void FailAt(const Location& location, const std::string& message) {
  // ADD_FAILURE_AT() would put the line "Failed" before the message.
  GTEST_MESSAGE_AT_(Printable(location.file).c_str(),
                    location.line > 0 ? location.line : -1, message.c_str(),
                    testing::TestPartResult::kNonFatalFailure);
}

void AddFailure(const std::vector<Diagnostic>& diagnostics) {
  FailAt(FirstErrorOf(diagnostics), Format(diagnostics));
}

}  // namespace vectorguard
