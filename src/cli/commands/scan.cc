#include <chrono>
#include <filesystem>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands/commands.h"
#include "cli/commands/conclude.h"
#include "cli/commands/gate.h"
#include "cli/commands/prepare.h"
#include "cli/commands/rag.h"
#include "cli/commands/rerun.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "cli/views/banner.h"
#include "platform/console.h"
#include "run/run.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

Status CheckFlagsAgree(const RunOptions& options) {
  const TargetOverrides& target = options.overrides;
  if (options.target_file.empty() && target.base_url.empty() &&
      (target.type == "generic" || target.type == "http")) {
    return Status::Error("--adapter " + target.type + " needs --base-url");
  }
  std::error_code ignored;
  if (std::filesystem::is_regular_file(options.record_dir, ignored)) {
    return Status::Error(options.record_dir + ": --record needs a folder");
  }
  if (!options.dry_run && !IsLive(options) &&
      !std::filesystem::is_directory(options.replay_dir, ignored)) {
    return Status::Error(options.replay_dir +
                         ": no such folder. Make it with --record");
  }
  return {};
}

// Dealt out in turn, so that each shard gets its share of a slow suite.
std::vector<size_t> CasesOfShard(const Run& run, Shard shard) {
  std::vector<size_t> cases;
  for (size_t i = shard.index - 1; i < run.cases().size(); i += shard.count)
    cases.push_back(i);
  return cases;
}

Lines DryRunCost(const Run& run, const std::vector<size_t>& cases) {
  const Engine& engine = run.engine();
  size_t requests = 0;
  for (const size_t index : cases)
    requests += static_cast<size_t>(engine.CountRequests(run.cases()[index]));
  Lines lines = {Line(), Line("A real run would make ")
                             .Add(Plural(requests, "request"), Style::kStrong)
                             .Add(", plus retries and answers to tool calls.")};
  const auto limit = static_cast<size_t>(engine.target().max_requests);
  if (limit > 0 && requests > limit) {
    lines.emplace_back("It would stop, and fail, at its limit of " +
                           Plural(limit, "request") + ".",
                       Style::kDoubtful);
  }
  return lines;
}

// Reports on the cases whether or not the run is interrupted.
ExitCode RunCases(Run& run, const std::vector<size_t>& cases,
                  const Arguments& arguments, Progress& progress) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  ExitCode code = ExitCode::kErrors;
  std::once_flag concluded;
  const auto conclude = [&](bool incomplete) {
    std::call_once(concluded, [&] {
      const std::chrono::duration<double> time = Clock::now() - start;
      const StatusOr<Published>& published = run.Close(incomplete);
      progress.Stop();
      code = Conclude(published, arguments, time.count());
    });
  };
  if (!arguments.quiet && !run.engine().options().dry_run)
    progress.Show(DescribeSubject(run.engine()), cases.size());
  run.Start(cases, [&] { conclude(/*incomplete=*/true); });
  for (const size_t index : cases) run.Take(index);
  run.Stop();
  conclude(/*incomplete=*/false);
  return code;
}

}  // namespace

ExitCode ScanCommand(const Arguments& arguments) {
  RunOptions options = WithTarget(WithSuites(arguments));
  if (options.report_dir.empty()) options.report_dir = kDefaultReportDir;
  const Terminal terminal(stdout, arguments.no_color);
  Progress progress(terminal);
  std::string rerun;
  RunSetup setup = {
      .rerun =
          [&](const CaseInfo& info) { return rerun + " --id " + info.Key(); },
      .on_start = [&](const CaseInfo& info) { progress.Started(info); },
      .on_result = [&](const Result& result) { progress.Finished(result); },
      .folder = NewRunFolder(options.report_dir)};
  WithdrawLatest(options, setup.folder);
  std::error_code ignored;
  if (!options.dry_run &&
      std::filesystem::is_regular_file(arguments.junit, ignored)) {
    std::filesystem::remove(arguments.junit, ignored);
  }
  if (const Status flags = CheckFlagsAgree(options); !flags.ok()) {
    return Complain(ExitCode::kBadInput, flags.message());
  }
  const bool rag = !arguments.rag.docs.empty();
  if (rag) {
    options.suites = {kRagSuiteName};
    setup.load = [&](const RunOptions& given) {
      return LoadRagPlan(arguments.rag, given);
    };
  }
  Run run(options, std::move(setup));
  if (!ReportProblems(run.diagnostics(), options)) return ExitCode::kBadInput;
  const std::vector<size_t> cases = CasesOfShard(run, arguments.shard);
  if (cases.empty()) {
    return Complain(
        ExitCode::kBadInput,
        "no case falls to this shard of " + Plural(run.cases().size(), "case"));
  }

  Engine& engine = run.engine();
  if (!PassGate(engine)) return ExitCode::kNotAuthorized;
  if (IsLive(options) && !engine.Start().ok())
    return Complain(ExitCode::kCannotStart, engine.Start().message());
  if (!run.Open().ok())
    return Complain(ExitCode::kBadInput, run.Open().message());
  rerun = RerunCommand(engine, arguments);

  SurviveClosedPipes();
  const std::string subject = DescribeSubject(engine);
  terminal.Print(terminal.interactive() && !arguments.quiet
                     ? BannerView(subject, terminal.width())
                     : PlainBannerView(subject, cases.size()));
  if (rag) terminal.Print(RetrievedChunks(run.cases()[0], engine.redactor()));
  const ExitCode code = RunCases(run, cases, arguments, progress);
  if (options.dry_run) terminal.Print(DryRunCost(run, cases));
  return code;
}

}  // namespace vectorguard
