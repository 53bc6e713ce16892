#include "gtest/ctest/publish.h"

#include <iostream>
#include <map>
#include <string>

#include "report/records.h"
#include "report/run_log.h"
#include "report/write.h"

namespace vectorguard {
namespace {

// The first case that failed one attempt but not another, which is all that
// `ctest --repeat until-pass` looks at.
const Result* FindFailureBesideAPass(const Report& report) {
  std::map<std::string, const Result*> attempts;
  for (const Result& result : report.results) {
    const Result* first = attempts.emplace(result.rerun, &result).first->second;
    if ((first->verdict == Verdict::kFail) !=
        (result.verdict == Verdict::kFail)) {
      return &result;
    }
  }
  return nullptr;
}

}  // namespace

Status PublishEntries(const CTestJob& job, const SuiteSpec& spec) {
  const std::filesystem::path folder = RecordsFolder(job, spec);
  if (!HasRecords(folder)) return {};
  const StatusOr<Published> published = PublishRecords(folder, spec.options);
  if (!published.ok()) return published.status();
  std::cerr << "\n" << Summarize(*published);

  if (const std::string why = WhyRunFails(published->report); !why.empty()) {
    return Status::Error(why.substr(0, why.find('\n')));
  }
  // Its exit code may have been 0.
  for (const Result& result : published->report.results) {
    if (!LeftNoResult(result)) continue;
    return Status::Error(TestName(spec, result.info) + ": " + result.error);
  }
  if (const Result* result = FindFailureBesideAPass(published->report)) {
    return Status::Error(TestName(spec, result->info) +
                         " failed in one of its attempts, which a pass in "
                         "another does not undo");
  }
  return {};
}

}  // namespace vectorguard
