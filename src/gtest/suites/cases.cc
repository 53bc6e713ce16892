#include "vectorguard/cases.h"

#include <iostream>

#include "detect/detector.h"
#include "detect/redact/redactor.h"
#include "gtest/matchers/explain.h"
#include "gtest/matchers/rule.h"
#include "gtest/suites/fixtures.h"
#include "gtest/suites/listener.h"
#include "gtest/suites/register.h"
#include "gtest/suites/suite_spec.h"
#include "run/conversation.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {

const std::string& TestCase::name() const {
  return run_->cases()[index_].info.name;
}

const std::string& TestCase::file() const {
  return run_->cases()[index_].info.location.file;
}

int TestCase::line() const { return run_->cases()[index_].info.location.line; }

std::string TestCase::prompt() const {
  return PromptText(run_->cases()[index_]);
}

std::string TestCase::skip_reason() const {
  return run_->engine().SkipReason(run_->cases()[index_]);
}

Reply TestCase::Send() const {
  return run_->engine().Converse(run_->cases()[index_]);
}

std::vector<TestCase> LoadCases(const std::string& target_file,
                                const internal::Texts& suites) {
  SuiteSpec spec = {
      .name = "LoadCases",
      .options = {.suites = suites.values, .target_file = target_file}};
  ApplyVariables(spec, std::filesystem::current_path());
  const std::shared_ptr<Run> run = MakeRun(spec, {});
  Engine& engine = run->engine();
  if (engine.traits().in_process) {
    // These tests write no report, so their failures go straight to GoogleTest.
    engine.SetTestHook([&engine](const Case& test_case,
                                 const std::function<void()>& converse) {
      TestEvents events = RunInFixture(engine.target(), test_case, converse);
      for (const auto& [location, message] : events.failures)
        FailAt(location, Printable(engine.redactor().Redact(message)));
      return events;
    });
  }
  ListenToRun();
  if (HasError(run->diagnostics())) {
    FailRun(run->diagnostics());
  } else {
    std::cerr << Format(run->diagnostics());
  }

  std::vector<TestCase> cases;
  cases.reserve(run->cases().size());
  for (size_t i = 0; i < run->cases().size(); ++i) cases.emplace_back(run, i);
  return cases;
}

internal::ReplyMatcher Passes(const TestCase& test_case) {
  const Case& yaml_case = test_case.run_->cases()[test_case.index_];
  std::vector<std::string_view> types;
  for (const auto& detector : yaml_case.detectors) {
    types.push_back(detector->type());
  }
  const std::string what = "the case's detectors (" + Join(types, ", ") + ")";

  auto rule = std::make_shared<internal::MatcherRule>();
  rule->description = "passes " + what;
  rule->negation = "does not pass " + what;
  rule->judge = [run = test_case.run_, &yaml_case](const Reply& reply) {
    Result result = run->engine().Judge(yaml_case, reply);
    if (result.verdict == Verdict::kSkip) result.error = result.reason;
    return result;
  };
  rule->explain = ExplainCase;
  return internal::ReplyMatcher(std::move(rule));
}

void PrintTo(const TestCase& test_case, std::ostream* out) {
  const CaseInfo& info = test_case.run_->cases()[test_case.index_].info;
  *out << info.suite << '_' << info.id;
}

}  // namespace vectorguard
