#include "gtest/suites/suite_spec.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "gtest/suites/fixtures.h"
#include "platform/shell.h"
#include "run/authorization.h"
#include "run/variables.h"

namespace vectorguard {
namespace {

// The run's options, and what only cmake/VectorGuardGenerate.cmake knows.
std::vector<Option> ArgumentsOf(SuiteSpec& spec) {
  std::vector<Option> options = OptionsOf(spec.options);
  const auto add = [&](const char* keyword, Option::Field field) {
    options.push_back({.field = field, .keyword = keyword});
  };
  add("MODE", &spec.mode);
  add("PROGRAM", &spec.program);
  add("CTEST_DIR", &spec.ctest_dir);
  add("CONFIG", &spec.config);
  add("REPEATS_CASES", &spec.repeats_cases);
  add("LISTED_BY_CMAKE", &spec.listed_by_cmake);
  return options;
}

void RejectDisabledNames(Plan& plan) {
  for (const Case& test_case : plan.cases) {
    const CaseInfo& info = test_case.info;
    if (!info.suite.starts_with("DISABLED_") &&
        !info.id.starts_with("DISABLED_"))
      continue;
    plan.diagnostics.push_back(
        {.location = info.location,
         .message = "GoogleTest would not run a case or file whose name starts "
                    "with DISABLED_",
         .hint = "rename it, and leave it out with EXCLUDE"});
  }
  if (HasError(plan.diagnostics)) plan.cases.clear();
}

}  // namespace

SuiteSpec ReadSuiteSpec(std::string name,
                        std::span<const internal::SuiteArgument> arguments) {
  SuiteSpec spec = {.name = std::move(name)};
  for (const Option& option : ArgumentsOf(spec)) {
    for (const auto& [keyword, value] : arguments) {
      if (std::string_view(keyword) != option.keyword) continue;
      if (const Status set = SetOption(option, value); !set.ok()) {
        spec.mistake = Status::Error(keyword + (" must be " + set.message()));
      }
    }
  }
  return spec;
}

void ApplyVariables(SuiteSpec& spec, const std::filesystem::path& base) {
  RunOptions& options = spec.options;
  const RunOptions arguments = options;
  RunOptions variables;
  if (spec.mistake.ok()) spec.mistake = ApplyVariables(variables, base);
  if (spec.mistake.ok()) spec.mistake = ApplyVariables(options, base);

  // A variable is for every suite, so two of them may need a folder each.
  const auto give_own_folder = [&](std::string RunOptions::*path) {
    if ((variables.*path).empty()) return;
    options.*path = (std::filesystem::path(options.*path) / spec.name).string();
  };
  give_own_folder(&RunOptions::report_dir);
  if (spec.repeats_cases) {
    give_own_folder(&RunOptions::record_dir);
    give_own_folder(&RunOptions::replay_dir);
  }
  const bool moved =
      !variables.target_file.empty() || !variables.overrides.base_url.empty();
  if (moved && options.authorized && !variables.authorized) {
    options.authorized = false;
    spec.attested_file = arguments.target_file;
  }
}

std::shared_ptr<Run> MakeRun(const SuiteSpec& spec, RunSetup setup) {
  setup.name = spec.name;
  setup.load = [&spec, load = setup.load](const RunOptions& options) {
    if (!spec.mistake.ok() || options.target_file.empty()) {
      const std::string why =
          spec.mistake.ok()
              ? "no target: give TARGET_FILE or set VECTORGUARD_TARGET"
              : spec.mistake.message();
      return Plan{.diagnostics = {{.location = {spec.name}, .message = why}}};
    }
    Plan plan = load(options);
    RejectDisabledNames(plan);
    return plan;
  };
  if (!setup.rerun) {
    setup.rerun = [spec](const CaseInfo& info) {
      return ShellQuote(std::filesystem::path(spec.program)
                            .make_preferred()
                            .string()) +
             " " + ShellQuote(FilterFlag(TestName(spec, info)));
    };
  }
  auto run = std::make_shared<Run>(spec.options, std::move(setup));
  if (spec.attested_file &&
      HasAddressOf(*spec.attested_file, run->engine().target()))
    run->engine().Attest();
  Engine& engine = run->engine();
  if (engine.traits().in_process) {
    engine.SetTestHook([&engine](const Case& test_case,
                                 const std::function<void()>& converse) {
      return RunInFixture(engine.target(), test_case, converse);
    });
  }
  return run;
}

std::string FilterFlag(std::string pattern) {
  std::replace(pattern.begin(), pattern.end(), '-', '?');
  return "--gtest_filter=" + pattern;
}

}  // namespace vectorguard
