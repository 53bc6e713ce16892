#include <map>
#include <string>
#include <vector>

#include "cli/commands/commands.h"
#include "cli/commands/prepare.h"
#include "cli/terminal.h"
#include "detect/redact/redactor.h"
#include "load/source.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Sorts the files that were named into suites and the target. If none is named,
// a folder of suites may hold it, as the one that `init` writes does.
StatusOr<RunOptions> SortFiles(const Arguments& arguments) {
  RunOptions options = arguments.run;
  std::vector<std::string> targets;
  if (!arguments.target_flag.empty()) targets.push_back(arguments.target_flag);
  for (const std::string& path : arguments.paths) {
    if (path == arguments.target_flag) continue;  // As from *.yaml.
    (IsTargetFile(path) ? targets : options.suites).push_back(path);
  }
  if (targets.empty() && options.target_file.empty()) {
    std::vector<Diagnostic> reported_later;
    for (const SuiteSource& source :
         FindSuites(options.suites, "", reported_later)) {
      if (IsTargetFile(source.file)) targets.push_back(source.file);
    }
  }
  if (targets.size() > 1) {
    return Status::Error(targets[0] + " and " + targets[1] +
                         " are both targets. Check one at a time");
  }
  if (!targets.empty()) options.target_file = targets[0];
  return options;
}

// What a scan of this target would leave out, and why.
Lines SkippedCases(const Plan& plan, const Engine& engine) {
  std::map<std::string, size_t> counts;
  for (const Case& test_case : plan.cases)
    ++counts[engine.SkipReason(test_case)];
  counts.erase("");
  Lines lines;
  for (const auto& [why, count] : counts) {
    lines.emplace_back(Plural(count, "case") + " would be skipped: " +
                           engine.redactor().Redact(why),
                       Style::kDoubtful);
  }
  return lines;
}

}  // namespace

ExitCode CheckCommand(const Arguments& arguments) {
  StatusOr<RunOptions> options = SortFiles(arguments);
  if (!options.ok()) {
    return Complain(ExitCode::kBadInput, options.status().message());
  }
  options->dry_run = false;
  const bool has_target = !options->target_file.empty() ||
                          !options->overrides.type.empty() ||
                          !options->overrides.base_url.empty();
  if (has_target) {
    *options = WithTarget(*options);
  } else if (options->suites.empty()) {
    return Complain(
        ExitCode::kBadInput,
        "name the files to check.\nTry `vectorguard check --help`.");
  } else {
    options->overrides = {};
  }
  const Plan plan = LoadPlan(*options);
  if (!ReportProblems(plan.diagnostics, *options)) return ExitCode::kBadInput;
  if (arguments.quiet) return ExitCode::kClean;

  const Engine idle(plan.target, *options);
  Lines lines;
  if (has_target) {
    lines = SkippedCases(plan, idle);
    lines.push_back(
        Line("OK", Style::kGood).Add("  Target: " + DescribeSubject(idle)));
  }
  if (!options->suites.empty()) {
    lines.push_back(
        Line("OK", Style::kGood)
            .Add("  " + Plural(plan.cases.size(), "case"))
            .Add(has_target ? ""
                            : ". Name a target to check placeholders too."));
  }
  Terminal(stdout, arguments.no_color).Print(lines);
  return ExitCode::kClean;
}

}  // namespace vectorguard
