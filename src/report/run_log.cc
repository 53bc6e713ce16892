#include "report/run_log.h"

#include <algorithm>
#include <chrono>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

#include "detect/redact/redactor.h"
#include "report/baseline.h"
#include "report/records.h"
#include "report/run_id.h"
#include "target/url.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Longer than any run stays without a record.
constexpr std::chrono::hours kAbandonedAfter(24);

// Without its credentials and query. Empty if the target has none.
std::string PublicBaseUrl(const TargetSettings& target) {
  if (target.base_url.empty()) return "";
  const StatusOr<Url> url = ParseUrl(target.base_url);
  const std::string address = url.ok() ? url->Address() : "";
  return address.substr(0, address.find_last_not_of('/') + 1);
}

RunMetadata DescribeRun(const std::filesystem::path& folder,
                        const Engine& engine, int cases_loaded) {
  const RunOptions& options = engine.options();
  const Redactor& redactor = engine.redactor();
  std::vector<std::string> names;
  for (const std::string& suite : options.suites) {
    const std::filesystem::path path(suite);
    names.push_back(
        (path.has_filename() ? path : path.parent_path()).filename().string());
  }
  const std::string id = folder.filename().string();
  return {.run_id = IsRunId(id) ? id : NewRunId(),
          .suite_name = Join(names, ", "),
          .target_type = engine.target().type,
          .base_url = redactor.Redact(PublicBaseUrl(engine.target())),
          .model = redactor.Redact(engine.target().model),
          .config_path = options.target_file,
          .test_file = Join(options.suites, ", "),
          .cases_loaded = cases_loaded,
          .dry_run = options.dry_run,
          .replayed = !options.dry_run && !options.replay_dir.empty()};
}

// Records are never pruned: they may be all that is left of a killed run.
void PruneAbandonedRuns(const std::filesystem::path& runs) {
  if (runs.filename() != kRunsFolder) return;
  const auto limit =
      std::filesystem::file_time_type::clock::now() - kAbandonedAfter;
  std::error_code ignored;
  for (const auto& run : std::filesystem::directory_iterator(runs, ignored)) {
    if (run.last_write_time(ignored) < limit && !ignored && !HasRecords(run)) {
      std::filesystem::remove_all(run, ignored);
    }
  }
}

StatusOr<Published> PublishRun(Report report,
                               const std::filesystem::path& folder,
                               const RunOptions& options,
                               const StoredResults& stored) {
  if (const Status compared = CompareWithBaseline(folder, report);
      !compared.ok()) {
    report.errors.push_back(compared.message());
  }
  StatusOr<Published> published =
      PublishReport(std::move(report), options, stored);
  if (!published.ok()) {
    return Status::Error(published.status().message() +
                         "; the results are kept in " + folder.string());
  }
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  PruneAbandonedRuns(folder.parent_path());
  return published;
}

}  // namespace

struct RunLog::State {
  struct Attempt {
    std::shared_ptr<Result> result;
    Span record;  // Empty if it has none.
  };

  State(std::filesystem::path run_folder, const Engine& run_engine,
        RunMetadata run)
      : folder(std::move(run_folder)),
        engine(run_engine),
        records(folder, run),
        report{std::move(run)} {}

  // Moves the attempts to `report` in file order, and returns their records.
  // The results of a run that is still going on may be in use, and are copied.
  std::vector<Span> SortIntoReport(bool incomplete) {
    std::vector<Attempt*> sorted;
    sorted.reserve(attempts.size());
    for (Attempt& attempt : attempts) sorted.push_back(&attempt);
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const Attempt* a, const Attempt* b) {
                       return a->result->info.order < b->result->info.order;
                     });
    std::vector<Span> places;
    report.results.reserve(sorted.size());
    for (Attempt* attempt : sorted) {
      Result& result = *attempt->result;
      report.results.push_back(incomplete ? Result(result) : std::move(result));
      places.push_back(attempt->record);
    }
    attempts.clear();
    return places;
  }

  const std::filesystem::path folder;
  const Engine& engine;
  RecordFile records;

  std::mutex mutex;  // Guards the rest.
  Report report;
  std::deque<Attempt> attempts;
  UnfinishedCases unfinished;
  std::optional<StatusOr<FindingKeys>> known;  // Read at the first finding.
  bool published = false;
};

std::filesystem::path NewRunFolder(const std::filesystem::path& report_dir) {
  return report_dir / kRunsFolder / NewRunId();
}

RunLog::RunLog(std::unique_ptr<State> state) : state_(std::move(state)) {}
RunLog::~RunLog() = default;

StatusOr<std::unique_ptr<RunLog>> RunLog::Open(std::filesystem::path folder,
                                               const Engine& engine,
                                               int cases_loaded) {
  const RunOptions& options = engine.options();
  const auto formats = FormatsToPublish(options.formats);
  if (!formats.ok()) return formats.status();
  if (!options.baseline.empty()) {
    const Status prepared = PrepareBaseline(
        options.baseline, engine.target().protected_values, folder);
    if (!prepared.ok()) return prepared;
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    return Status::Error(folder.string() +
                         ": cannot create: " + error.message());
  }
  RunMetadata run = DescribeRun(folder, engine, cases_loaded);
  auto state =
      std::make_unique<State>(std::move(folder), engine, std::move(run));
  if (!state->records.status().ok()) return state->records.status();
  return std::unique_ptr<RunLog>(new RunLog(std::move(state)));
}

void RunLog::Started(const CaseInfo& info, const std::string& rerun) {
  Result start{.info = info, .rerun = rerun};
  start.info.description.clear();  // Not worth redacting for every case.
  state_->records.AddStart(start.info, start.rerun);
  const std::lock_guard lock(state_->mutex);
  state_->unfinished.Start(std::move(start));
}

std::shared_ptr<const Result> RunLog::Finished(Result result) {
  State& state = *state_;
  if (!state.engine.options().baseline.empty() && IsExcusable(result)) {
    const std::lock_guard lock(state.mutex);
    if (!state.known) state.known = ReadBaseline(state.folder);
    if (state.known->ok()) ApplyBaseline(**state.known, result);
  }
  const Span record = state.records.AddResult(result);
  auto stored = std::make_shared<Result>(std::move(result));
  const std::lock_guard lock(state.mutex);
  state.unfinished.Finish(stored->info);
  state.attempts.push_back({stored, record});
  return stored;
}

void RunLog::Failed(const std::string& error) {
  const std::string redacted = state_->engine.redactor().Redact(error);
  const std::lock_guard lock(state_->mutex);
  if (state_->published) return;
  state_->records.AddError(redacted);
  state_->report.errors.push_back(redacted);
}

StatusOr<Published> RunLog::Publish(bool incomplete) {
  State& state = *state_;
  const std::lock_guard lock(state.mutex);
  if (std::exchange(state.published, true)) {
    return Status::Error("the run's reports have already been written");
  }
  for (Result& result : state.unfinished.TakeAsErrors(incomplete)) {
    state.attempts.push_back({std::make_shared<Result>(std::move(result)), {}});
  }
  const std::vector<Span> places = state.SortIntoReport(incomplete);
  const Status logged = state.records.status();
  if (!logged.ok()) state.report.errors.push_back(logged.message());
  state.report.metadata.incomplete = incomplete;
  StatusOr<Published> published =
      PublishRun(std::move(state.report), state.folder, state.engine.options(),
                 [&](size_t i) { return state.records.Read(places[i]); });
  if (published.ok() && !logged.ok()) return logged;
  return published;
}

Status RunLog::status() const { return state_->records.status(); }

bool HasRecords(const std::filesystem::path& folder) {
  return !RecordFilesIn(folder).empty();
}

StatusOr<Published> PublishRecords(const std::filesystem::path& folder,
                                   const RunOptions& options) {
  StatusOr<Report> report = ReadRecords(folder);
  if (!report.ok()) return report.status();
  if (!options.baseline.empty()) {
    const Status prepared = PrepareBaseline(options.baseline, {}, folder);
    if (!prepared.ok()) report->errors.push_back(prepared.message());
  }
  return PublishRun(std::move(*report), folder, options, nullptr);
}

}  // namespace vectorguard
