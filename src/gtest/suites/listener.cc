#include "gtest/suites/listener.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include <gtest/gtest.h>

#include "detect/detector.h"
#include "gtest/suites/fixtures.h"
#include "gtest/suites/register.h"
#include "platform/environment.h"
#include "platform/exit_guard.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The exit code of a CTest entry whose tests were all skipped.
constexpr int kSkippedExitCode = 77;

// Where a failure of the whole run is said to be.
constexpr const char* kNoPlace = "VectorGuard";

struct WatchedSuite {
  std::string name;
  std::shared_ptr<Run> run;
  RunRole role;
  std::function<Status()> after_entry;
  const testing::TestInfo* load_error = nullptr;
  bool selected = false;
};

struct CaseOfTest {
  WatchedSuite* suite;
  size_t index;
};

// Cases of one suite whose tests follow each other. Only these are sent
// together, so that no thread of ours is alive during a user's own test.
struct Batch {
  WatchedSuite* suite = nullptr;
  std::vector<size_t> cases;
  const testing::TestInfo* first = nullptr;
  const testing::TestInfo* last = nullptr;
};

bool IsSharded() {
  const std::string_view total = Variable("GTEST_TOTAL_SHARDS");
  return !total.empty() && total != "1";
}

void FailWithoutPlace(const std::string& why) {
  FailAt({kNoPlace}, Printable(why));
}

// Why a suite whose cases were selected fails as a whole; empty if it does not.
std::string WhySuiteFails(const WatchedSuite& suite) {
  if (!suite.run->is_open()) return "no case ran";
  // The entries of single cases are judged together, after the last.
  if (suite.role == RunRole::kCaseEntry) return Join(suite.run->errors(), "; ");
  const RunVerdict verdict = suite.run->Decide();
  std::string why = Join(verdict.problems, "; ");
  for (const std::string& advice : verdict.advice) why += "\n" + advice;
  return why;
}

bool RunsUsersCode(const Run& run) {
  return run.engine().traits().in_process ||
         std::ranges::any_of(run.cases(), [](const Case& each) {
           return std::ranges::any_of(each.detectors, &Detector::IsUsers);
         });
}

Status CloseSuite(const WatchedSuite& suite, bool incomplete) {
  Run& run = *suite.run;
  if (!run.is_open()) return {};
  if (suite.role != RunRole::kDirect) {
    const Status journaled = run.journal_status();
    return journaled.ok() && !incomplete ? suite.after_entry() : journaled;
  }
  const StatusOr<Published>& published = run.Close(incomplete);
  if (published.ok()) std::cout << "\n" << Summarize(*published) << std::flush;
  return published.status();
}

// GoogleTest has settled its exit code by the time the program ends.
[[noreturn]] void ExitNow(int code) {
  std::fflush(nullptr);
  std::exit(code);
}

class RunListener : public testing::EmptyTestEventListener {
 public:
  void Register(const SuiteSpec& spec, WatchedSuite added) {
    WatchedSuite& suite = suites_.emplace_back(std::move(added));
    // CTest selected its entry, even if main() then sets another filter.
    suite.selected = suite.role != RunRole::kDirect;
    if (HasError(suite.run->diagnostics()))
      suite.load_error = RegisterLoadErrorTest(spec, *suite.run);
    for (size_t i = 0; i < suite.run->cases().size(); ++i) {
      cases_[RegisterCaseTest(spec, suite.run, i)] = {&suite, i};
    }
  }

  void Fail(const std::vector<Diagnostic>& diagnostics) {
    if (started_) return AddFailure(diagnostics);
    early_failures_.push_back(diagnostics);
  }

 private:
  void OnTestIterationStart(const testing::UnitTest& tests,
                            int /*iteration*/) override {
    FormBatches(tests);
    if (!batches_.empty()) {
      exit_guard_.emplace([this] { CloseSuites(/*incomplete=*/true); });
    }
    if (std::exchange(started_, true)) return;
    for (const auto& diagnostics : early_failures_) AddFailure(diagnostics);
    for (WatchedSuite& suite : suites_) ReportDiagnostics(suite);
    if (tests.test_to_run_count() == 0 && !IsSharded() && tests.Passed()) {
      FailWithoutPlace("no case ran: no test matches --gtest_filter=" +
                       testing::GTEST_FLAG(filter));
    }
  }

  void OnTestStart(const testing::TestInfo& test) override {
    if (batches_.empty() || &test != batches_.front().first) return;
    const WatchedSuite& suite = *batches_.front().suite;
    if (!suite.run->Open().ok()) return;
    std::function<void()> on_interrupt;
    if (suite.role == RunRole::kDirect)
      on_interrupt = [this] { CloseSuites(/*incomplete=*/true); };
    Run& run = *suite.run;
    const bool has_fixture =
        run.engine().traits().in_process && IsFixture(run.engine().target());
    const bool ahead = !has_fixture && !testing::GTEST_FLAG(fail_fast);
    // The user's code may fail a check on any thread, so no test runs beside
    // it.
    FailRunFor(CaptureTestEvents(Threads::kAll,
                                 [&] {
                                   run.Start(std::move(batches_.front().cases),
                                             on_interrupt, ahead);
                                   if (RunsUsersCode(run)) run.AwaitAll();
                                 }),
               run);
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (batches_.empty() || &test != batches_.front().last) return;
    Run& run = *batches_.front().suite->run;
    run.Stop();
    if (run.is_open()) FailRunFor(TearDownFixtures(), run);
    batches_.pop_front();
  }

  // The last event at which a failure still reaches --gtest_output.
  void OnEnvironmentsTearDownStart(const testing::UnitTest& tests) override {
    // What is still set up served the user's own TEST_P.
    const TestEvents late = TearDownFixtures();
    for (const auto& [location, message] : late.failures)
      FailAt(location, Printable(message));
    if (!late.error.empty()) FailWithoutPlace(late.error);
    if (tests.Failed()) return;
    for (const WatchedSuite& suite : suites_) {
      const std::string why = suite.selected ? WhySuiteFails(suite) : "";
      if (!why.empty()) FailWithoutPlace(suite.name + ": " + why);
    }
  }

  void OnTestIterationEnd(const testing::UnitTest& /*tests*/,
                          int /*iteration*/) override {
    for (const WatchedSuite& suite : suites_) suite.run->Stop();
    exit_guard_.reset();
  }

  void OnTestProgramEnd(const testing::UnitTest& tests) override {
    if (!started_) {
      FailWithoutPlace("no case ran: --gtest_repeat is 0");
      ExitNow(EXIT_FAILURE);
    }
    ReportFailuresOutsideTests(tests.ad_hoc_test_result());
    if (!CloseSuites(/*incomplete=*/false)) ExitNow(EXIT_FAILURE);
    if (IsSkippedEntry(tests)) ExitNow(kSkippedExitCode);
  }

  // Such as those of a testing::Environment. They fail the program, so no
  // report may say that it passed.
  void ReportFailuresOutsideTests(const testing::TestResult& result) {
    TestEvents events;
    for (int i = 0; i < result.total_part_count(); ++i)
      AddTestPart(result.GetTestPartResult(i), events);
    std::erase_if(events.failures, [](const TestFailure& failure) {
      return failure.location.file == kNoPlace;
    });
    for (const WatchedSuite& suite : suites_) {
      if (suite.run->is_open() && suite.run->errors().empty())
        FailRunFor(events, *suite.run);
    }
  }

  void FormBatches(const testing::UnitTest& tests) {
    batches_.clear();
    const WatchedSuite* previous = nullptr;
    for (int i = 0; i < tests.total_test_suite_count(); ++i) {
      const testing::TestSuite& group = *tests.GetTestSuite(i);
      for (int j = 0; j < group.total_test_count(); ++j) {
        const testing::TestInfo* test = group.GetTestInfo(j);
        if (test->should_run()) previous = AddToBatch(test, previous);
      }
    }
  }

  // Returns the test's suite, or null for a test that is not a case.
  WatchedSuite* AddToBatch(const testing::TestInfo* test,
                           const WatchedSuite* previous) {
    const auto found = cases_.find(test);
    if (found == cases_.end()) return nullptr;
    const auto [suite, index] = found->second;
    if (suite != previous) batches_.push_back({.suite = suite, .first = test});
    batches_.back().cases.push_back(index);
    batches_.back().last = test;
    suite->selected = true;
    return suite;
  }

  static void ReportDiagnostics(WatchedSuite& suite) {
    const std::vector<Diagnostic>& diagnostics = suite.run->diagnostics();
    if (suite.load_error == nullptr) {
      if (suite.selected) std::cerr << Format(diagnostics);
      return;
    }
    std::string errors;
    for (const Diagnostic& each : diagnostics) {
      if (each.is_error) errors += Format(each);
    }
    if (suite.run->Open().ok()) suite.run->Fail(std::string(Trim(errors)));
    if (!suite.load_error->should_run()) AddFailure(diagnostics);
  }

  bool CloseSuites(bool incomplete) {
    bool stored = true;
    for (const WatchedSuite& suite : suites_) {
      const Status closed = CloseSuite(suite, incomplete);
      if (closed.ok()) continue;
      std::cerr << "VectorGuard: " << Printable(closed.message()) << "\n";
      stored = false;
    }
    return stored;
  }

  bool IsSkippedEntry(const testing::UnitTest& tests) const {
    return !suites_.empty() && suites_.front().role != RunRole::kDirect &&
           !tests.Failed() && tests.successful_test_count() == 0;
  }

  std::deque<WatchedSuite> suites_;
  std::unordered_map<const testing::TestInfo*, CaseOfTest> cases_;
  std::vector<std::vector<Diagnostic>> early_failures_;
  std::deque<Batch> batches_;
  bool started_ = false;
  std::optional<ExitGuard> exit_guard_;
};

RunListener& TheListener() {
  static RunListener* const kListener = [] {
    auto* listener = new RunListener;  // GoogleTest takes it over.
    testing::UnitTest::GetInstance()->listeners().Append(listener);
    return listener;
  }();
  return *kListener;
}

}  // namespace

void ListenToRun() { TheListener(); }

void RegisterSuite(const SuiteSpec& spec, std::shared_ptr<Run> run,
                   RunRole role, std::function<Status()> after_entry) {
  TheListener().Register(
      spec, {spec.name, std::move(run), role, std::move(after_entry)});
}

void FailRun(const std::vector<Diagnostic>& diagnostics) {
  TheListener().Fail(diagnostics);
}

}  // namespace vectorguard
