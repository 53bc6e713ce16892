#include "gtest/suites/suite_spec.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>
#include <variant>

#include "run/environment.h"

namespace vectorguard {
namespace {

using SpecField =
    std::variant<std::string*, std::vector<std::string>*, bool*, int*>;

// The keywords that cmake/VectorGuardAddSuite.cmake writes.
std::map<std::string_view, SpecField> FieldsOf(SuiteSpec& spec) {
  RunOptions& options = spec.options;
  return {{"SUITES", &options.suites},
          {"TARGET_FILE", &options.target_file},
          {"REPORT_DIR", &options.report_dir},
          {"CATEGORIES", &options.selection.categories},
          {"TAGS", &options.selection.tags},
          {"MIN_SEVERITY", &options.selection.min_severity},
          {"EXCLUDE", &options.selection.exclude},
          {"STRICT", &options.strict},
          {"AUTHORIZED", &options.authorized},
          {"RECORD", &options.record_dir},
          {"REPLAY", &options.replay_dir},
          {"BASELINE", &options.baseline},
          {"REPEAT", &options.repeat},
          {"MAX_REQUESTS", &options.overrides.max_requests},
          {"FORMATS", &options.formats},
          {"MODE", &spec.mode},
          {"PROGRAM", &spec.program},
          {"CTEST_DIR", &spec.ctest_dir},
          {"CONFIG", &spec.config},
          {"REPEATS_CASES", &spec.repeats_cases}};
}

struct FieldSetter {
  void operator()(std::string* field) const { *field = value; }
  void operator()(std::vector<std::string>* field) const {
    field->push_back(value);
  }
  void operator()(bool* field) const { *field = true; }
  void operator()(int* field) const { *field = std::stoi(value); }

  std::string value;
};

bool IsDisabledByName(const CaseInfo& info) {
  return info.suite.starts_with("DISABLED_") ||
         info.id.starts_with("DISABLED_");
}

}  // namespace

SuiteSpec ReadSuiteSpec(std::string name,
                        std::span<const internal::SuiteArgument> arguments) {
  SuiteSpec spec = {.name = std::move(name)};
  const auto fields = FieldsOf(spec);
  for (const auto& [keyword, value] : arguments) {
    std::visit(FieldSetter{value}, fields.at(keyword));
  }
  return spec;
}

void ApplyVariables(SuiteSpec& spec, const std::filesystem::path& base) {
  const RunOptions arguments = spec.options;
  spec.variables = ApplyEnvironment(spec.options);

  // A variable is for every suite, so two of them may need a folder each.
  const auto place = [&](std::string RunOptions::*path, bool own_folder) {
    std::string& value = spec.options.*path;
    if (value == arguments.*path) return;
    value = (own_folder ? base / value / spec.name : base / value).string();
  };
  place(&RunOptions::target_file, false);
  place(&RunOptions::baseline, false);
  place(&RunOptions::report_dir, true);
  place(&RunOptions::record_dir, spec.repeats_cases);
  place(&RunOptions::replay_dir, spec.repeats_cases);
}

Plan LoadSuitePlan(const SuiteSpec& spec,
                   const std::function<Plan(const RunOptions&)>& load) {
  const auto refuse = [&spec](const std::string& why) {
    return Plan{.diagnostics = {{.location = {spec.name}, .message = why}}};
  };
  if (!spec.variables.ok()) return refuse(spec.variables.message());
  if (spec.options.target_file.empty()) {
    return refuse("no target: give TARGET_FILE or set VECTORGUARD_TARGET");
  }

  Plan plan = load(spec.options);
  for (const Case& test_case : plan.cases) {
    if (!IsDisabledByName(test_case.info)) continue;
    plan.diagnostics.push_back(
        {.location = test_case.info.location,
         .message = "GoogleTest would not run a case or file whose name starts "
                    "with DISABLED_",
         .hint = "rename it, and leave it out with EXCLUDE"});
  }
  if (HasError(plan.diagnostics)) plan.cases.clear();
  return plan;
}

std::string FilterFlag(std::string pattern) {
  std::replace(pattern.begin(), pattern.end(), '-', '?');
  return "--gtest_filter=" + pattern;
}

}  // namespace vectorguard
