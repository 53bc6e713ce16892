#include "gtest/suites/suite_run.h"

#include <algorithm>
#include <iostream>
#include <utility>

#include "detect/detector.h"
#include "report/write.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

bool RunsUsersCode(const LoadedSuite& suite, size_t index) {
  return suite.engine.target().type == "in_process" ||
         std::ranges::any_of(suite.cases[index].detectors, &Detector::IsUsers);
}

}  // namespace

SuiteRun::SuiteRun(SuiteSpec spec, std::shared_ptr<LoadedSuite> suite,
                   RunRole role)
    : spec_(std::move(spec)),
      suite_(std::move(suite)),
      role_(std::move(role)) {}

const Status& SuiteRun::Open() {
  if (log_ == nullptr && opened_.ok()) {
    auto log = RunLog::Open(role_.folder, suite_->engine, role_.cases_loaded);
    opened_ = log.status();
    if (log.ok()) log_ = std::move(*log);
  }
  return opened_;
}

void SuiteRun::SendAhead(std::vector<size_t> cases) {
  const auto threads = static_cast<size_t>(suite_->engine.target().concurrency);
  if (threads < 2 || cases.size() < 2) return;
  ahead_ = std::move(cases);
  results_.resize(ahead_.size());
  pool_ = std::make_unique<Pool>(ahead_.size(), threads, [this](size_t job) {
    Pool::Rest rest = StartCase(ahead_[job], results_[job]);
    // Such a case is stored before the next can crash, and is slow on its own.
    if (RunsUsersCode(*suite_, ahead_[job])) std::exchange(rest, [] {})();
    return rest;
  });
}

std::shared_ptr<const Result> SuiteRun::Take(size_t index) {
  while (next_ahead_ < ahead_.size()) {
    const size_t job = next_ahead_++;
    if (ahead_[job] != index) continue;
    pool_->Await(job);
    return std::move(results_[job]);
  }
  std::shared_ptr<const Result> result;
  StartCase(index, result)();
  return result;
}

void SuiteRun::StopSending() {
  pool_.reset();
  ahead_.clear();
  results_.clear();
  next_ahead_ = 0;
}

void SuiteRun::Failed(const std::string& why) {
  if (Open().ok()) log_->Failed(why);
}

Status SuiteRun::Close(bool incomplete) {
  if (log_ == nullptr) return {};
  if (role_.kind != RunRole::Kind::kDirect) return log_->status();
  const StatusOr<Published> published = log_->Publish(incomplete);
  if (published.ok()) std::cout << "\n" << Summarize(*published) << std::flush;
  return published.status();
}

Pool::Rest SuiteRun::StartCase(size_t index,
                               std::shared_ptr<const Result>& result) {
  const Case& yaml_case = suite_->cases[index];
  std::string rerun = RerunCommand(yaml_case.info);
  log_->Started(yaml_case.info, rerun);
  return [this, &yaml_case, &result, rerun = std::move(rerun),
          samples = suite_->engine.Fetch(yaml_case)]() mutable {
    Result judged = suite_->engine.Judge(yaml_case, std::move(samples));
    judged.rerun = std::move(rerun);
    result = log_->Finished(std::move(judged));
  };
}

std::string SuiteRun::RerunCommand(const CaseInfo& info) const {
  const std::string name = TestName(spec_, info);
  if (role_.kind != RunRole::Kind::kCaseEntry) {
    return ShellQuote(spec_.program) + " " + ShellQuote(FilterFlag(name));
  }
  return "ctest --test-dir " + ShellQuote(spec_.ctest_dir) +
         (spec_.config.empty() ? "" : " -C " + ShellQuote(spec_.config)) +
         " --output-on-failure -R " + ShellQuote("^" + name + "$");
}

}  // namespace vectorguard
