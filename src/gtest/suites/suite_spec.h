// One call of vectorguard_add_suite(), and the run that it describes.

#ifndef VECTORGUARD_GTEST_SUITES_SUITE_SPEC_H_
#define VECTORGUARD_GTEST_SUITES_SUITE_SPEC_H_

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/options.h"
#include "core/status.h"
#include "run/run.h"
#include "vectorguard/internal/add_suite.h"

namespace vectorguard {

struct SuiteSpec {
  std::string name;
  RunOptions options;
  std::string mode;       // "PER_CASE", "PER_SUITE", or empty for the default.
  std::string program;    // The path of this executable.
  std::string ctest_dir;  // Where CTest finds the suite's entries.
  std::string config;     // What `ctest -C` needs, if it needs anything.
  // An earlier suite of the project may run the same cases against another
  // target, so this one must not share its recordings.
  bool repeats_cases = false;
  // gtest_discover_tests() lists the program's tests too.
  bool listed_by_cmake = false;

  // The TARGET_FILE beside AUTHORIZED, if a variable may have moved the target.
  std::optional<std::string> attested_file;
  Status mistake;  // In an argument or a variable.
};

SuiteSpec ReadSuiteSpec(std::string name,
                        std::span<const internal::SuiteArgument> arguments);

// Lets the VECTORGUARD_* variables override `spec`. Relative paths in them
// start at `base`.
void ApplyVariables(SuiteSpec& spec, const std::filesystem::path& base);

// Loads the suite by `setup.load`. A wrong spec, and a name that GoogleTest
// would not run, are among the run's diagnostics.
std::shared_ptr<Run> MakeRun(const SuiteSpec& spec, RunSetup setup);

// The name of a case's test, in GoogleTest and in CTest.
inline std::string TestName(const SuiteSpec& spec, const CaseInfo& info) {
  return spec.name + "/" + info.Key();
}

// The stand-in for the cases of a suite that did not load.
inline CaseInfo LoadErrorCase() { return {.suite = "load", .id = "LoadError"}; }

// The --gtest_filter that selects `pattern`, in which "-" means itself.
std::string FilterFlag(std::string pattern);

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_SUITE_SPEC_H_
