#include "cli/commands/prepare.h"

#include <iostream>
#include <set>
#include <string_view>

#include "detect/redact/redactor.h"
#include "platform/environment.h"
#include "platform/shell.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

void Default(std::string& value, std::string_view fallback) {
  if (value.empty()) value = fallback;
}

bool IsOpenAiLike(std::string_view type) {
  return type == "openai_like" || type == "generic";
}

// The Python VectorGuard's variables, which apply to one type of target.
void ApplyPythonVariables(RunOptions& options) {
  const std::string_view base_url = Variable("VG_BASE_URL");
  const std::string_view model = Variable("VG_MODEL");
  if (base_url.empty() && model.empty()) return;
  const std::string type = options.target_file.empty()
                               ? options.overrides.type
                               : PeekAtTarget(options).type;
  if (!type.empty() && !IsOpenAiLike(type)) return;
  Default(options.overrides.base_url, base_url);
  Default(options.overrides.model, model);
}

}  // namespace

RunOptions WithSuites(const Arguments& arguments) {
  RunOptions options = arguments.run;
  options.suites.insert(options.suites.end(), arguments.paths.begin(),
                        arguments.paths.end());
  if (options.suites.empty()) {
    Default(options.suites.emplace_back(Variable("VG_TEST_FILE")),
            "builtin:owasp");
  }
  return options;
}

RunOptions WithTarget(RunOptions options) {
  ApplyPythonVariables(options);
  if (!options.target_file.empty()) return options;
  TargetOverrides& target = options.overrides;
  Default(target.type, target.base_url.empty() ? "openrouter" : "generic");
  if (target.type == "anthropic") {
    Default(target.model, "claude-haiku-4-5");
  } else if (target.type != "http") {
    Default(target.model, "anthropic/claude-haiku-4-5");
  }
  if (options.dry_run && IsOpenAiLike(target.type)) {
    Default(target.base_url, "http://dry-run.invalid");
  }
  return options;
}

TargetSettings PeekAtTarget(RunOptions options) {
  options.suites.clear();
  return LoadPlan(options).target;
}

bool ReportProblems(const std::vector<Diagnostic>& diagnostics,
                    const RunOptions& options) {
  std::cerr << Format(diagnostics);
  std::set<std::string> files;
  for (const Diagnostic& problem : diagnostics) {
    const std::string& file = problem.location.file;
    if (options.target_file.empty() && problem.is_error &&
        files.insert(file).second && IsTargetFile(file)) {
      std::cerr << "Name the target with --target "
                << Printable(ShellQuote(file)) << "\n";
    }
  }
  return !HasError(diagnostics);
}

std::string DescribeSubject(const Engine& engine) {
  const std::string& model = engine.target().model;
  return engine.redactor().Redact((model.empty() ? "" : model + " at ") +
                                  engine.traits().address);
}

}  // namespace vectorguard
