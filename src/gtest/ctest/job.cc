#include "gtest/ctest/job.h"

#include <sstream>

#include "platform/environment.h"
#include "report/journal.h"

namespace vectorguard {

std::optional<CTestJob> TakeCTestJob() {
  CTestJob job = {.scratch = Variable("VECTORGUARD_CTEST_RUN")};
  const std::string text(Variable("VECTORGUARD_CTEST_JOB"));
  if (job.scratch.empty() || text.empty()) return std::nullopt;

  std::istringstream fields(text);
  std::getline(fields, job.kind, ':');
  std::getline(fields, job.suite, ':');
  char colon = 0;
  fields >> job.offset >> colon >> job.cases_loaded;
  UnsetVariable("VECTORGUARD_CTEST_JOB");
  return job;
}

std::filesystem::path RunFolder(const CTestJob& job, const SuiteSpec& spec) {
  return std::filesystem::path(spec.options.report_dir) / kRunsFolder /
         job.scratch.filename();
}

}  // namespace vectorguard
