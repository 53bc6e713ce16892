#include "gtest/ctest/publish.h"

#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "platform/environment.h"
#include "report/journal.h"
#include "report/verdict.h"
#include "report/write.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// The project's suites of which no entry ran. Only reports that are collected
// through the variable are shards, whose merge must ask for those suites.
std::vector<std::string> RunsElsewhere(const CTestJob& job) {
  if (Variable("VECTORGUARD_REPORT_DIR").empty()) return {};
  std::set<std::string> names;
  std::error_code ignored;
  for (std::filesystem::path file :
       std::filesystem::directory_iterator(job.scratch, ignored)) {
    if (file.extension() == ".program" &&
        !exists(file.replace_extension(".ended"), ignored)) {
      names.insert(file.stem().string());
    }
  }
  names.erase(job.suite);
  return {names.begin(), names.end()};
}

// An entry can fail after its cases have passed, as when gMock finds a leaked
// mock at exit. Returns the name of one that did, or nothing.
std::string FindLateFailure(const CTestJob& job, const SuiteSpec& spec,
                            const Report& report) {
  if (DecideRun(report).verdict != Verdict::kPass) return "";
  std::set<std::string> entries = {spec.name};
  for (const Result& result : report.results)
    entries.insert(TestName(spec, result.info));
  std::ifstream failed(job.scratch / "failed");
  for (std::string line; std::getline(failed, line);) {
    std::string name(Trim(line.substr(line.find(':') + 1)));
    if (entries.contains(name)) return name;
  }
  return "";
}

Status Announce(const StatusOr<Published>& published) {
  if (!published.ok()) return published.status();
  std::cerr << "\n" << Summarize(*published);
  const RunVerdict verdict = DecideRun(published->report);
  if (!verdict.problems.empty()) {
    return Status::Error(published->report.errors.empty()
                             ? Join(verdict.problems, "; ")
                             : "the run had an error");
  }
  return verdict.hidden_failure.empty() ? Status()
                                        : Status::Error(verdict.hidden_failure);
}

}  // namespace

Status PublishEntries(const CTestJob& job, const SuiteSpec& spec) {
  const std::filesystem::path folder = RunFolder(job, spec);
  if (!HasJournal(folder)) return {};
  StatusOr<Report> report = ReadJournal(folder);
  if (!report.ok()) return report.status();
  if (const std::string entry = FindLateFailure(job, spec, *report);
      !entry.empty()) {
    report->errors.push_back("CTest failed " + entry +
                             " outside its cases; see that test's output");
  }
  report->metadata.runs_elsewhere = RunsElsewhere(job);
  return Announce(PublishRun(std::move(*report), spec.options, folder));
}

Status EndEntry(const CTestJob& job, const SuiteSpec& spec) {
  // The file grows by a byte for each entry.
  std::ofstream(job.File(".ended"), std::ios::app) << '.';
  std::error_code ignored;
  if (exists(job.scratch / "hooked", ignored) ||
      std::cmp_less(file_size(job.File(".ended"), ignored), job.cases_loaded)) {
    return {};
  }
  StatusOr<Report> report = ReadJournal(RunFolder(job, spec));
  if (!report.ok()) return report.status();
  // The journal stays, since CTest may yet repeat an entry.
  return Announce(PublishReport(std::move(*report), spec.options));
}

}  // namespace vectorguard
