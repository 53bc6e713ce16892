#include <atomic>
#include <chrono>
#include <csignal>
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
#include "report/run_log.h"
#include "run/interrupt.h"
#include "run/pool.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

Status CheckFlagsAgree(const RunOptions& options) {
  const TargetOverrides& target = options.overrides;
  if (options.target_file.empty() && target.base_url.empty() &&
      (target.type == "generic" || target.type == "http")) {
    return Status::Error("--adapter " + target.type + " needs --base-url");
  }
  if (!options.record_dir.empty() && !options.record_responses) {
    return Status::Error(
        "--record stores the model's text, which --no-record-responses "
        "forbids");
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
std::vector<const Case*> CasesOfShard(const Plan& plan, Shard shard) {
  std::vector<const Case*> cases;
  for (size_t i = shard.index - 1; i < plan.cases.size(); i += shard.count) {
    cases.push_back(&plan.cases[i]);
  }
  return cases;
}

Lines DryRunCost(const Engine& engine, const std::vector<const Case*>& cases) {
  size_t requests = 0;
  for (const Case* test_case : cases) {
    requests += static_cast<size_t>(engine.CountRequests(*test_case));
  }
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

// Runs the cases, and reports on them whether or not it is interrupted.
class Scan {
 public:
  Scan(const Arguments& arguments, Engine& engine, RunLog& log,
       const Terminal& terminal)
      : arguments_(arguments),
        engine_(engine),
        log_(log),
        rerun_(RerunCommand(engine, arguments) + " --id "),
        progress_(terminal) {}

  ExitCode Run(const std::vector<const Case*>& cases) {
    const InterruptGuard guard([this] {
      interrupted_ = true;
      engine_.Cancel();
      Finish();
    });
    if (!arguments_.quiet && !engine_.options().dry_run) {
      progress_.Show(DescribeSubject(engine_), cases.size());
    }
    Pool pool(cases.size(), static_cast<size_t>(engine_.target().concurrency),
              [&](size_t i) { return StartCase(*cases[i]); });
    for (size_t i = 0; i < cases.size(); ++i) pool.Await(i);
    Finish();
    return code_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Pool::Rest StartCase(const Case& test_case) {
    if (interrupted_) return [] {};
    const std::string rerun = rerun_ + test_case.info.Key();
    log_.Started(test_case.info, rerun);
    progress_.Started(test_case.info);
    return [this, &test_case, rerun,
            samples = engine_.Fetch(test_case)]() mutable {
      Result result = engine_.Judge(test_case, std::move(samples));
      result.rerun = rerun;
      progress_.Finished(*log_.Finished(std::move(result)));
    };
  }

  void Finish() {
    std::call_once(finished_, [this] {
      const std::chrono::duration<double> time = Clock::now() - start_;
      StatusOr<Published> published = log_.Publish(interrupted_);
      progress_.Stop();
      code_ = Conclude(std::move(published), arguments_, time.count());
    });
  }

  const Arguments& arguments_;
  Engine& engine_;
  RunLog& log_;
  const std::string rerun_;
  const Clock::time_point start_ = Clock::now();
  Progress progress_;
  std::atomic<bool> interrupted_ = false;
  std::once_flag finished_;
  ExitCode code_ = ExitCode::kErrors;
};

}  // namespace

ExitCode ScanCommand(const Arguments& arguments) {
  RunOptions options = WithTarget(WithSuites(arguments));
  if (options.report_dir.empty()) options.report_dir = kDefaultReportDir;
  if (const Status flags = CheckFlagsAgree(options); !flags.ok()) {
    return Complain(ExitCode::kBadInput, flags.message());
  }
  const bool rag = !arguments.rag.docs.empty();
  if (rag) options.suites = {kRagSuiteName};
  const Plan plan =
      rag ? LoadRagPlan(arguments.rag, options) : LoadPlan(options);
  if (!ReportProblems(plan, options)) return ExitCode::kBadInput;
  const std::vector<const Case*> cases = CasesOfShard(plan, arguments.shard);
  if (cases.empty()) {
    return Complain(ExitCode::kBadInput, "no case falls to this shard of " +
                                             Plural(plan.cases.size(), "case"));
  }

  if (!PassGate(plan.target, options)) return ExitCode::kNotAuthorized;
  Engine engine(plan.target, options);
  if (IsLive(options) && !engine.Start().ok()) {
    return Complain(ExitCode::kCannotStart, engine.Start().message());
  }
  const auto log = RunLog::Open(NewRunFolder(options.report_dir), engine,
                                static_cast<int>(plan.cases.size()));
  if (!log.ok()) return Complain(ExitCode::kBadInput, log.status().message());

  // A reader that goes away, as `head` does, must not cost the reports.
  std::signal(SIGPIPE, SIG_IGN);
  const Terminal terminal(stdout, arguments.no_color);
  const std::string subject = DescribeSubject(engine);
  terminal.Print(terminal.interactive() && !arguments.quiet
                     ? BannerView(subject, terminal.width())
                     : PlainBannerView(subject, cases.size()));
  if (rag) terminal.Print(RetrievedChunks(*cases[0], engine.redactor()));
  const ExitCode code = Scan(arguments, engine, **log, terminal).Run(cases);
  if (options.dry_run) terminal.Print(DryRunCost(engine, cases));
  return code;
}

}  // namespace vectorguard
