#include "run/run.h"

#include <algorithm>
#include <chrono>
#include <new>
#include <system_error>
#include <utility>

#include "detect/redact/redactor.h"
#include "report/baseline.h"
#include "report/known.h"
#include "report/run_id.h"
#include "run/authorization.h"
#include "run/variables.h"
#include "target/http/url.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr char kOutOfMemory[] = "there is not enough memory";

// Without its credentials and query. Empty if the target has none.
std::string PublicBaseUrl(const TargetSettings& target) {
  if (target.base_url.empty()) return "";
  const StatusOr<Url> url = ParseUrl(target.base_url);
  const std::string address = url.ok() ? url->Address() : "";
  return address.substr(0, address.find_last_not_of('/') + 1);
}

// Finds choices that would let old results stand in for new ones, or the
// model's text be written against the user's wish.
Status CheckOptions(const RunOptions& options, const TargetSettings& target) {
  if (IsBaselineLatest(options)) {
    return Status::Error("the baseline " + options.baseline +
                         " is replaced by each run, so a new finding would "
                         "fail only once; copy it to a file of its own");
  }
  if (!options.record_dir.empty() && !options.record_responses) {
    return Status::Error(
        "--record stores the model's text, which --no-record-responses and "
        "VECTORGUARD_NO_RECORD_RESPONSES forbid");
  }
  if (!options.record_dir.empty() && !options.replay_dir.empty() &&
      !options.dry_run && !target.fingerprint) {
    return Status::Error(
        "recording and replaying at once sends nothing until a request "
        "changes, so it would miss a change of the "
        "application. List its files under `target`, as in `fingerprint: "
        "[prompts/, src/assistant.cc]`, or write "
        "`fingerprint: []` if only the requests matter");
  }
  if (const auto formats = FormatsToPublish(options.formats); !formats.ok())
    return formats.status();
  return CheckVariableNames(target);
}

Plan LoadAndCheck(const RunOptions& options, const RunSetup& setup) try {
  Plan plan = setup.load(options);
  if (HasError(plan.diagnostics)) return plan;
  if (const Status checked = CheckOptions(options, plan.target);
      !checked.ok()) {
    plan.diagnostics.push_back(
        {.location = {setup.name}, .message = checked.message()});
    plan.cases.clear();
  }
  LimitAttestation(options, plan.target);
  return plan;
} catch (const std::bad_alloc&) {
  return {.diagnostics = {
              {.location = {setup.name},
               .message = std::string(kOutOfMemory) + " to load the suites"}}};
}

}  // namespace

Run::Run(RunOptions options, RunSetup setup)
    : setup_(std::move(setup)), plan_(LoadAndCheck(options, setup_)) {
  if (setup_.folder.empty()) setup_.folder = NewRunFolder(options.report_dir);
  if (setup_.cases_loaded == 0)
    setup_.cases_loaded = static_cast<int>(plan_.cases.size());
  const std::filesystem::path& limits = setup_.limits_folder;
  engine_ = std::make_unique<Engine>(
      plan_.target, std::move(options),
      limits.empty() ? limits : limits / (TargetId(plan_.target) + ".limits"));
}

const Status& Run::Open() {
  if (!opened_) opened_ = OpenOnce();
  return *opened_;
}

Status Run::OpenOnce() {
  const RunOptions& options = engine_->options();
  WithdrawLatest(options, folder());
  if (!options.baseline.empty() && !HasError(diagnostics())) {
    Status prepared = PrepareBaseline(options.baseline,
                                      plan_.target.protected_values, folder());
    if (!prepared.ok()) return prepared;
  }
  std::error_code error;
  std::filesystem::create_directories(folder(), error);
  if (error)
    return Status::Error(folder().string() +
                         ": cannot create: " + error.message());
  report_.metadata = Describe();
  auto journal = std::make_unique<Journal>(folder(), report_.metadata);
  if (!journal->status().ok()) return journal->status();
  for (int i = 0; i < 4; ++i) spare_files_.emplace_back(journal->path());
  journal_ = std::move(journal);
  return {};
}

RunMetadata Run::Describe() const {
  const RunOptions& options = engine_->options();
  const Redactor& redactor = engine_->redactor();
  std::vector<std::string> names;
  for (const std::string& suite : options.suites) {
    const std::filesystem::path path(suite);
    names.push_back(
        (path.has_filename() ? path : path.parent_path()).filename().string());
  }
  const std::string id = folder().filename().string();
  return {.run_id = IsRunId(id) ? id : NewRunId(),
          .suite_name = Join(names, ", "),
          .target_type = plan_.target.type,
          .base_url = redactor.Redact(PublicBaseUrl(plan_.target)),
          .model = redactor.Redact(plan_.target.model),
          .config_path = options.target_file,
          .test_file = Join(options.suites, ", "),
          .cases_loaded = setup_.cases_loaded,
          .dry_run = options.dry_run,
          .replayed = !options.dry_run && !options.replay_dir.empty(),
          .narrowed = !options.selection.names.empty(),
          .run_name = setup_.name};
}

void Run::Start(std::vector<size_t> cases, std::function<void()> on_interrupt,
                bool ahead) {
  if (on_interrupt) {
    interrupt_ = std::make_unique<InterruptGuard>(
        [this, on_interrupt = std::move(on_interrupt)] {
          interrupted_ = true;
          engine_->Cancel();
          on_interrupt();
        });
  }
  const auto threads = static_cast<size_t>(plan_.target.concurrency);
  if (!ahead || threads < 2 || cases.size() < 2) return;
  ahead_ = std::move(cases);
  slots_.resize(ahead_.size());
  pool_ = std::make_unique<Pool>(ahead_.size(), [this](size_t job) {
    slots_[job] = RunCase(plan_.cases[ahead_[job]]);
  });
  if (Status started = pool_->Start(threads); !started.ok()) {
    pool_.reset();
    ahead_.clear();
    Fail(started.message());
    pool_started_ = std::move(started);
  }
}

void Run::AwaitAll() {
  for (size_t job = 0; job < ahead_.size(); ++job) pool_->Await(job);
}

Result Run::Take(size_t index) {
  // A case that GoogleTest passes over is passed over here too.
  while (next_ahead_ < ahead_.size() && ahead_[next_ahead_] != index)
    ++next_ahead_;
  const bool was_sent = next_ahead_ < ahead_.size();
  if (was_sent) pool_->Await(next_ahead_);
  const size_t slot =
      was_sent ? slots_[next_ahead_++] : RunCase(plan_.cases[index]);
  const std::lock_guard lock(mutex_);
  return report_.results[slot];
}

void Run::Stop() {
  pool_.reset();
  ahead_.clear();
  next_ahead_ = 0;
  interrupt_.reset();
}

// Returns where the result is in `report_`.
size_t Run::RunCase(const Case& test_case) {
  Result start = {.info = test_case.info,
                  .rerun = setup_.rerun(test_case.info),
                  .run_name = setup_.name};
  // These have not been redacted.
  start.info.description.clear();
  start.info.known.reset();
  std::unique_lock lock(mutex_);
  const size_t slot = report_.results.size();
  report_.results.push_back(
      Unfinished(start, "the run was interrupted before the case finished"));
  if (interrupted_) return slot;
  journal_->AddStart(start);
  lock.unlock();
  if (setup_.on_start) setup_.on_start(start.info);

  try {
    Result result = pool_started_.ok()
                        ? engine_->Run(test_case)
                        : Unfinished(start, pool_started_.message());
    result.rerun = start.rerun;
    result.run_name = start.run_name;
    result.from_application = !engine_->traits().is_model_api;
    if (test_case.unreached.empty())
      ApplyKnown(std::chrono::system_clock::now(), result);
    lock.lock();
    if (!engine_->options().baseline.empty() && IsExcusable(result)) {
      if (!baseline_) baseline_ = ReadBaseline(folder());
      if (baseline_->ok()) ApplyBaseline(**baseline_, result);
    }
    journal_->AddResult(result);
    report_.results[slot] = std::move(result);
  } catch (const std::bad_alloc&) {
    if (!lock.owns_lock()) lock.lock();
    // The text fits where the longer one stands, so this needs no memory.
    report_.results[slot].reason = report_.results[slot].error = kOutOfMemory;
  }
  if (setup_.on_result) setup_.on_result(report_.results[slot]);
  return slot;
}

void Run::Fail(const std::string& why) {
  const std::string redacted = engine_->redactor().Redact(why);
  const std::lock_guard lock(mutex_);
  journal_->AddError(redacted);
  report_.errors.push_back(redacted);
}

RunVerdict Run::Decide() {
  const std::lock_guard lock(mutex_);
  return DecideRun(report_);
}

const StatusOr<Published>& Run::Close(bool incomplete) {
  const std::lock_guard lock(mutex_);
  if (published_) return *published_;
  spare_files_.clear();
  // The threads of an incomplete run are still at work on `report_`.
  Report report = incomplete ? Report(report_) : std::move(report_);
  std::ranges::stable_sort(report.results, {},
                           [](const Result& each) { return each.info.order; });
  report.metadata.incomplete = incomplete;
  const Status journaled = journal_->status();
  journal_->Close();  // Windows removes no open file.
  if (!journaled.ok()) report.errors.push_back(journaled.message());
  CompareWithBaseline(folder(), report);
  published_ = PublishRun(std::move(report), engine_->options(), folder());
  if (published_->ok() && !journaled.ok()) published_ = journaled;
  return *published_;
}

std::string TargetId(const TargetSettings& target) {
  return Hex(StableHash(DescribeTarget(target).address));
}

}  // namespace vectorguard
