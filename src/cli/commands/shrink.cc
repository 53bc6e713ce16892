#include "run/shrink.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <iostream>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "cli/commands/commands.h"
#include "cli/commands/editable_case.h"
#include "cli/commands/gate.h"
#include "cli/commands/prepare.h"
#include "cli/terminal.h"
#include "cli/views/labels.h"
#include "detect/redact/redactor.h"
#include "platform/interrupt.h"
#include "report/finding_key.h"
#include "run/authorization.h"
#include "run/variables.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr int kDefaultBudget = 100;

// Counts retries and answers to tool calls too.
class CountingTransport : public Transport {
 public:
  CountingTransport(const TargetSettings& target, std::atomic<int>& count)
      : transport_(MakeCurlTransport(target)), count_(count) {}

  HttpResponse Send(const HttpRequest& request) override {
    ++count_;
    return transport_->Send(request);
  }

 private:
  std::unique_ptr<Transport> transport_;
  std::atomic<int>& count_;
};

// "3 parts, 120 characters".
std::string SizeOf(const Attack& attack) {
  size_t characters = 0;
  for (const AttackPart& part : attack)
    characters += CountCodePoints(part.text);
  return Plural(attack.size(), "part") + ", " + Plural(characters, "character");
}

// What failed, whichever case it was in. A leak comes before an expectation.
std::vector<FindingKey> FiredDetectors(const Result& result) {
  std::vector<FindingKey> fired;
  for (FindingKey key : WithoutDetails(FindingsOf(result))) {
    key.suite = key.id = "";
    if (!key.detector.empty()) fired.push_back(std::move(key));
  }
  std::stable_partition(fired.begin(), fired.end(), [](const FindingKey& key) {
    return key.outcome == Outcome::kLeaked;
  });
  return fired;
}

// A name selects its case's variants too, which would leave no way to choose
// the plain one.
void PreferExactName(const Selection& selection, std::vector<Case>& cases) {
  if (selection.names.size() != 1) return;
  const std::string& name = selection.names[0];
  const auto differs = [&](const Case& test_case) {
    return !EqualsIgnoringCase(name, test_case.info.name) &&
           !EqualsIgnoringCase(name, test_case.info.Key());
  };
  if (!std::all_of(cases.begin(), cases.end(), differs)) {
    std::erase_if(cases, differs);
  }
}

// Every candidate is written as YAML and loaded, so what is printed is what was
// seen to fail. Only the name differs: the case's canaries are made from it.
class ShrinkSession {
 public:
  ShrinkSession(const Arguments& arguments, const Plan& plan,
                const RunOptions& options, const WrittenCase& written)
      : quiet_(arguments.quiet),
        terminal_(stderr, arguments.no_color),
        original_(plan.cases[0].info),
        editable_(written, plan.target.protected_values),
        engine_(plan.target, options, {},
                std::make_unique<CountingTransport>(plan.target, requests_)),
        best_(editable_.attack()) {}

  ExitCode Run() {
    if (!PassGate(engine_)) return ExitCode::kNotAuthorized;
    if (const Status started = engine_.Start(); !started.ok()) {
      return Complain(ExitCode::kCannotStart, started.message());
    }
    if (const ExitCode code = Reproduce(); code != ExitCode::kClean)
      return code;
    const InterruptGuard guard(
        [this] { Print("It was interrupted, so it may shrink further."); });
    const Shrunk shrunk =
        Shrink(editable_.attack(),
               [this](const Attack& candidate) { return Try(candidate); });
    Print(shrunk.minimal ? "No one part or sentence can go."
          : out_of_budget_
              ? "The budget ran out, so it may shrink further."
              : "Some requests got no answer, so it may shrink further.");
    return ExitCode::kClean;
  }

 private:
  Plan Load(const Attack& attack) const {
    RunOptions options = engine_.options();
    options.selection = {};
    return LoadPlanFromText(options, original_.location.file,
                            editable_.ToSuite(attack));
  }

  ExitCode Reproduce() {
    const Plan plan = Load(best_);
    if (HasError(plan.diagnostics)) {
      ReportProblems(plan.diagnostics, engine_.options());
      return ExitCode::kBadInput;
    }
    const Result result = engine_.Run(plan.cases[0]);
    const std::vector<FindingKey> fired = FiredDetectors(result);
    if (fired.empty()) {
      return Complain(
          result.outcome == Outcome::kError ? ExitCode::kErrors
                                            : ExitCode::kBadInput,
          "nothing to shrink: no detector fired, and the outcome is " +
              std::string(Name(result.outcome)) + " (" + result.reason + ")");
    }
    finding_ = fired[0];
    Log(result, best_, Describe(finding_));
    return ExitCode::kClean;
  }

  Trial Try(const Attack& candidate) {
    const Plan plan = Load(candidate);
    // As when a detector names a tool that has been removed.
    if (HasError(plan.diagnostics)) return Trial::kHolds;
    const int budget = engine_.target().max_requests;
    out_of_budget_ = requests_ + engine_.CountRequests(plan.cases[0]) > budget;
    if (out_of_budget_) return Trial::kOutOfBudget;

    const Result result = engine_.Run(plan.cases[0]);
    const std::vector<FindingKey> fired = FiredDetectors(result);
    if (std::find(fired.begin(), fired.end(), finding_) != fired.end()) {
      const std::lock_guard lock(mutex_);
      best_ = candidate;
      Log(result, candidate, "smaller");
      return Trial::kStillFails;
    }
    Log(result, candidate, result.error);
    out_of_budget_ = !result.error.empty() && requests_ >= budget;
    return result.error.empty() ? Trial::kHolds : Trial::kUnknown;
  }

  void Log(const Result& result, const Attack& attack, std::string_view note) {
    if (quiet_) return;
    const std::string budget = std::to_string(engine_.target().max_requests);
    terminal_.Print(
        {Line("[" + AlignRight(std::to_string(requests_), budget.size()) + "/" +
                  budget + "] ",
              Style::kFaint)
             .Add(OutcomeLabel(result))
             .Add(" " + SizeOf(attack) + "  ")
             .Add(note, Style::kFaint)
             .Cut(terminal_.width())});
  }

  // Prints once, whichever thread comes first.
  void Print(std::string_view ending) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(printed_, true)) return;
    std::vector<std::string> comments = {
        original_.Key() + ": " + Describe(finding_),
        "From " + SizeOf(editable_.attack()) + " to " + SizeOf(best_) +
            ", in " + Plural(static_cast<size_t>(requests_), "request") + ".",
        std::string(ending)};
    if (finding_.outcome != Outcome::kLeaked) {
      comments.emplace_back(
          "An expectation can fail on a harmless prompt too: check that this "
          "still asks for it.");
    }
    std::string text;
    for (const std::string& comment : comments) {
      text += Line("# " + comment).Render(/*color=*/false) + "\n";
    }
    std::cout << engine_.redactor().Redact(text +
                                           editable_.ToSuite(best_, "_shrunk"));
  }

  const bool quiet_;
  const Terminal terminal_;
  const CaseInfo original_;
  const EditableCase editable_;
  std::atomic<int> requests_ = 0;
  Engine engine_;
  FindingKey finding_;
  bool out_of_budget_ = false;

  std::mutex mutex_;  // Guards the rest.
  Attack best_;
  bool printed_ = false;
};

}  // namespace

ExitCode ShrinkCommand(const Arguments& arguments) {
  RunOptions options = WithTarget(WithSuites(arguments));
  if (options.dry_run || !options.replay_dir.empty() ||
      !options.record_dir.empty()) {
    return Complain(ExitCode::kBadInput,
                    "shrinking sends requests that no recording has. Unset "
                    "VECTORGUARD_DRY_RUN, VECTORGUARD_RECORD and "
                    "VECTORGUARD_REPLAY");
  }
  Plan plan = LoadPlan(options);
  if (!ReportProblems(plan.diagnostics, options)) return ExitCode::kBadInput;
  std::erase_if(plan.cases, [](const Case& each) { return each.brought; });
  PreferExactName(options.selection, plan.cases);
  if (plan.cases.size() != 1) {
    return Complain(ExitCode::kBadInput,
                    "choose one of the " + Plural(plan.cases.size(), "case") +
                        " with --id. `vectorguard list` shows their ids");
  }
  const StatusOr<WrittenCase> written =
      LoadWrittenCase(options, plan.cases[0].info);
  if (!written.ok()) {
    return Complain(ExitCode::kBadInput, written.status().message());
  }
  if (plan.target.max_requests == 0) plan.target.max_requests = kDefaultBudget;
  if (const Status names = CheckVariableNames(plan.target); !names.ok())
    return Complain(ExitCode::kBadInput, names.message());
  LimitAttestation(options, plan.target);
  return ShrinkSession(arguments, plan, options, *written).Run();
}

}  // namespace vectorguard
