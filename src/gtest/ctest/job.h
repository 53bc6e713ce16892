// What CTest, through cmake/VectorGuard{Discover,Publish}.cmake, asks of the
// test program.
//
// VECTORGUARD_CTEST_RUN names a scratch folder whose name is the run's id, and
// VECTORGUARD_CTEST_JOB is "<job>:<suite>", with ":<index offset>:<cases in the
// suite>" after it for the entry of one case. Without both, the run is direct.
// A job that names no suite runs the program's own tests alone.

#ifndef VECTORGUARD_GTEST_CTEST_JOB_H_
#define VECTORGUARD_GTEST_CTEST_JOB_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "gtest/suites/suite_spec.h"

namespace vectorguard {

struct CTestJob {
  std::string kind;  // "discover", "case", "suite" or "publish".
  std::string suite;
  uint64_t offset = 0;
  int cases_loaded = 0;
  std::filesystem::path scratch;

  // The suite's own file in the scratch folder.
  std::filesystem::path File(const char* extension) const {
    return scratch / (suite + extension);
  }
};

// Also unsets the job, which is not meant for a child process.
std::optional<CTestJob> TakeCTestJob();

// Where the run's processes keep the suite's journal.
std::filesystem::path RunFolder(const CTestJob& job, const SuiteSpec& spec);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_CTEST_JOB_H_
