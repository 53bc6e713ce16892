// Loads the program's suites from inside InitGoogleTest(), so that they need no
// main() of their own and no order of static initialisation.

#include "vectorguard/internal/add_suite.h"

#include <cstdlib>
#include <iostream>
#include <memory>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "gtest/ctest/discover.h"
#include "gtest/ctest/job.h"
#include "gtest/ctest/publish.h"
#include "gtest/suites/listener.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

std::vector<SuiteSpec>& AddedSuites() {
  static auto* const kSuites = new std::vector<SuiteSpec>;
  return *kSuites;
}

void Register(const SuiteSpec& spec, Plan plan, RunRole role,
              std::filesystem::path state_file = {}) {
  if (role.cases_loaded == 0) {
    role.cases_loaded = static_cast<int>(plan.cases.size());
  }
  RegisterSuite(std::make_unique<SuiteRun>(
      spec,
      std::make_shared<LoadedSuite>(std::move(plan), spec.options,
                                    std::move(state_file)),
      std::move(role)));
}

void RegisterDirectRun(SuiteSpec& spec) {
  ApplyVariables(spec, std::filesystem::current_path());
  Register(spec, LoadSuitePlan(spec),
           {.folder = NewRunFolder(spec.options.report_dir)});
}

void RegisterEntry(const CTestJob& job, const SuiteSpec& spec) {
  // CTest chose this entry. A shard meant for other tests must not empty it.
  unsetenv("GTEST_TOTAL_SHARDS");
  unsetenv("GTEST_SHARD_INDEX");

  const bool one_case = job.kind == "case";
  Plan plan = LoadSuitePlan(spec, [&](const RunOptions& options) {
    return one_case ? LoadIndexedCase(options, job.File(".index"), job.offset)
                    : LoadPlan(options);
  });
  const auto state_file = job.scratch / (TargetId(plan.target) + ".limits");
  Register(spec, std::move(plan),
           {one_case ? RunRole::Kind::kCaseEntry : RunRole::Kind::kSuiteEntry,
            RecordsFolder(job, spec), job.cases_loaded},
           state_file);
}

[[noreturn]] void ExitWith(const SuiteSpec& spec, const Status& status) {
  if (!status.ok()) {
    std::cerr << spec.name << ": error: " << Printable(status.message())
              << "\n";
  }
  std::exit(status.ok() ? EXIT_SUCCESS : EXIT_FAILURE);
}

void DoCTestJob(const CTestJob& job, SuiteSpec& spec) {
  // CTest changes folder, and only the shell's PWD says where the user was.
  const char* shell_folder = std::getenv("PWD");
  ApplyVariables(spec, shell_folder == nullptr ? spec.ctest_dir : shell_folder);
  if (job.kind == "discover") ExitWith(spec, DiscoverEntries(job, spec));
  if (job.kind == "publish") ExitWith(spec, PublishEntries(job, spec));
  RegisterEntry(job, spec);
}

// Returns no parameter: the hook below is there only to call this.
std::vector<int> LoadAddedSuites() {
  const std::optional<CTestJob> job = TakeCTestJob();
  for (SuiteSpec& spec : AddedSuites()) {
    ListenToRun();
    if (!job) {
      RegisterDirectRun(spec);
    } else if (job->suite == spec.name) {
      DoCTestJob(*job, spec);
    }
  }
  return {};
}

class VectorGuardHook : public testing::TestWithParam<int> {};
TEST_P(VectorGuardHook, NeverRuns) {}
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(VectorGuardHook);
INSTANTIATE_TEST_SUITE_P(Load, VectorGuardHook,
                         testing::ValuesIn(LoadAddedSuites()));

}  // namespace

bool internal::AddSuite(const char* name,
                        std::initializer_list<SuiteArgument> arguments) {
  AddedSuites().push_back(
      ReadSuiteSpec(name, {arguments.begin(), arguments.end()}));
  return true;
}

}  // namespace vectorguard
