#include "gtest/suites/listener.h"

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include <gtest/gtest.h>

#include "gtest/suites/case_test.h"
#include "gtest/suites/exit_guard.h"
#include "run/interrupt.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct WatchedSuite {
  std::unique_ptr<SuiteRun> run;
  const testing::TestInfo* load_error = nullptr;
  bool selected = false;
  TestTally tally;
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
  const char* total = std::getenv("GTEST_TOTAL_SHARDS");
  return total != nullptr && std::atoi(total) > 1;
}

void FailWithoutPlace(const std::string& why) {
  ADD_FAILURE_AT("VectorGuard", -1) << Printable(why);
}

// Why a suite whose cases were selected has shown nothing; empty if it has.
std::string WhyNothingWasTested(const WatchedSuite& suite) {
  const TestTally& tally = suite.tally;
  if (tally.ran == 0) return "no case ran";
  // CTest's post-test hook judges the entries of single cases together.
  const bool alone = suite.run->role().kind == RunRole::Kind::kCaseEntry;
  if (alone || tally.skipped < tally.ran) return "";
  return "no case ran: every one that was selected (" +
         std::to_string(tally.ran) + ") was skipped";
}

// GoogleTest has settled its exit code by the time the program ends.
[[noreturn]] void ExitNow(int code) {
  std::fflush(nullptr);
  std::exit(code);
}

class RunListener : public testing::EmptyTestEventListener {
 public:
  void Register(std::unique_ptr<SuiteRun> run) {
    WatchedSuite& suite = suites_.emplace_back(WatchedSuite{std::move(run)});
    // CTest selected its entry, even if main() then sets another filter.
    suite.selected = suite.run->role().kind != RunRole::Kind::kDirect;
    const LoadedSuite& loaded = suite.run->suite();
    if (HasError(loaded.diagnostics)) {
      suite.load_error = RegisterLoadErrorTest(*suite.run);
    }
    for (size_t i = 0; i < loaded.cases.size(); ++i) {
      cases_[RegisterCaseTest(*suite.run, i, suite.tally)] = {&suite, i};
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
                       GTEST_FLAG_GET(filter));
    }
  }

  void OnTestStart(const testing::TestInfo& test) override {
    if (batches_.empty() || &test != batches_.front().first) return;
    SuiteRun& run = *batches_.front().suite->run;
    if (!run.Open().ok()) return;
    if (run.role().kind == RunRole::Kind::kDirect) {
      interrupt_ = std::make_unique<InterruptGuard>(
          [this] { CloseSuites(/*incomplete=*/true); });
    }
    if (!GTEST_FLAG_GET(fail_fast)) {
      run.SendAhead(std::move(batches_.front().cases));
    }
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    if (batches_.empty() || &test != batches_.front().last) return;
    batches_.front().suite->run->StopSending();
    batches_.pop_front();
    interrupt_.reset();
  }

  // The last event at which a failure still reaches --gtest_output.
  void OnEnvironmentsTearDownStart(const testing::UnitTest& tests) override {
    if (tests.Failed()) return;
    for (const WatchedSuite& suite : suites_) {
      const std::string why = WhyNothingWasTested(suite);
      if (suite.selected && !why.empty()) {
        FailWithoutPlace(suite.run->spec().name + ": " + why);
      }
    }
  }

  void OnTestIterationEnd(const testing::UnitTest& /*tests*/,
                          int /*iteration*/) override {
    interrupt_.reset();
    exit_guard_.reset();
  }

  void OnTestProgramEnd(const testing::UnitTest& tests) override {
    if (!started_) {
      FailWithoutPlace("no case ran: --gtest_repeat is 0");
      ExitNow(EXIT_FAILURE);
    }
    if (!CloseSuites(/*incomplete=*/false)) ExitNow(EXIT_FAILURE);
    if (IsSkippedEntry(tests)) ExitNow(kSkippedExitCode);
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
    const std::vector<Diagnostic>& diagnostics = suite.run->suite().diagnostics;
    if (suite.load_error == nullptr) {
      if (suite.selected) std::cerr << Format(diagnostics);
      return;
    }
    std::string errors;
    for (const Diagnostic& each : diagnostics) {
      if (each.is_error) errors += Format(each);
    }
    suite.run->Failed(std::string(Trim(errors)));
    if (!suite.load_error->should_run()) AddFailure(diagnostics);
  }

  bool CloseSuites(bool incomplete) {
    bool stored = true;
    for (const WatchedSuite& suite : suites_) {
      const Status closed = suite.run->Close(incomplete);
      if (closed.ok()) continue;
      std::cerr << "VectorGuard: " << Printable(closed.message()) << "\n";
      stored = false;
    }
    return stored;
  }

  bool IsSkippedEntry(const testing::UnitTest& tests) const {
    if (suites_.empty() || tests.Failed()) return false;
    const WatchedSuite& suite = suites_.front();
    return suite.run->role().kind != RunRole::Kind::kDirect &&
           suite.tally.skipped + suite.tally.excused == suite.tally.ran;
  }

  std::deque<WatchedSuite> suites_;
  std::unordered_map<const testing::TestInfo*, CaseOfTest> cases_;
  std::vector<std::vector<Diagnostic>> early_failures_;
  std::deque<Batch> batches_;
  bool started_ = false;
  std::unique_ptr<InterruptGuard> interrupt_;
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

void RegisterSuite(std::unique_ptr<SuiteRun> run) {
  TheListener().Register(std::move(run));
}

void FailRun(const std::vector<Diagnostic>& diagnostics) {
  TheListener().Fail(diagnostics);
}

}  // namespace vectorguard
