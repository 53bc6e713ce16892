#include "gtest/ctest/job.h"

#include <cstdlib>
#include <sstream>

#include "report/records.h"
#include "target/adapter.h"
#include "text/strings.h"

namespace vectorguard {

std::optional<CTestJob> TakeCTestJob() {
  const char* scratch = std::getenv("VECTORGUARD_CTEST_RUN");
  const char* text = std::getenv("VECTORGUARD_CTEST_JOB");
  if (scratch == nullptr || text == nullptr) return std::nullopt;

  CTestJob job = {.scratch = scratch};
  std::istringstream fields(text);
  std::getline(fields, job.kind, ':');
  std::getline(fields, job.suite, ':');
  char colon = 0;
  fields >> job.offset >> colon >> job.cases_loaded;
  unsetenv("VECTORGUARD_CTEST_JOB");
  return job;
}

std::filesystem::path RecordsFolder(const CTestJob& job,
                                    const SuiteSpec& spec) {
  return std::filesystem::path(spec.options.report_dir) / kRunsFolder /
         job.scratch.filename();
}

std::string TargetId(const TargetSettings& target) {
  return Hex(StableHash(DescribeTarget(target).address));
}

}  // namespace vectorguard
