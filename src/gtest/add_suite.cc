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
#include "platform/console.h"
#include "platform/environment.h"
#include "platform/shell.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

std::vector<SuiteSpec>& AddedSuites() {
  static auto* const kSuites = new std::vector<SuiteSpec>;
  return *kSuites;
}

void RegisterDirectRun(SuiteSpec& spec) {
  // gtest_discover_tests() would make a second CTest entry of each case.
  if (spec.listed_by_cmake && testing::GTEST_FLAG(list_tests) &&
      testing::GTEST_FLAG(filter) == "*")
    return;
  ApplyVariables(spec, std::filesystem::current_path());
  RegisterSuite(spec, MakeRun(spec, {}), RunRole::kDirect);
}

void RegisterEntry(const CTestJob& job, const SuiteSpec& spec) {
  RunSetup setup = {.folder = RunFolder(job, spec),
                    .limits_folder = job.scratch,
                    .cases_loaded = job.cases_loaded};
  const bool one_case = job.kind == "case";
  if (one_case) {
    setup.load = [&job](const RunOptions& options) {
      return LoadIndexedCase(options, job.File(".index"), job.offset);
    };
    setup.rerun = [&spec](const CaseInfo& info) {
      return "ctest --test-dir " + ShellQuote(spec.ctest_dir) +
             (spec.config.empty() ? "" : " -C " + ShellQuote(spec.config)) +
             " --output-on-failure -R " +
             ShellQuote("^" + TestName(spec, info) + "$");
    };
  }
  RegisterSuite(spec, MakeRun(spec, std::move(setup)),
                one_case ? RunRole::kCaseEntry : RunRole::kSuiteEntry,
                [job, &spec] { return EndEntry(job, spec); });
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
  const std::string_view shell_folder = Variable("PWD");
  ApplyVariables(spec, shell_folder.empty() ? spec.ctest_dir : shell_folder);
  if (job.kind == "discover") ExitWith(spec, DiscoverEntries(job, spec));
  if (job.kind == "publish") ExitWith(spec, PublishEntries(job, spec));
  RegisterEntry(job, spec);
}

// Returns no parameter: the hook below is there only to call this.
std::vector<int> LoadAddedSuites() {
  const std::optional<CTestJob> job = TakeCTestJob();
  for (SuiteSpec& spec : AddedSuites()) {
    PrepareConsole();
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
