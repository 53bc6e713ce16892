#include "report/merge.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "report/baseline.h"
#include "report/journal.h"
#include "report/read.h"
#include "report/run_id.h"
#include "report/verdict.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

std::string JoinDistinct(const std::vector<Report>& parts,
                         std::string RunMetadata::*field) {
  std::set<std::string> values;
  for (const Report& part : parts) values.insert(part.metadata.*field);
  values.erase("");
  return Join(values, ", ");
}

RunMetadata CombineMetadata(const std::vector<Report>& parts) {
  RunMetadata run;
  for (const auto field :
       {&RunMetadata::suite_name, &RunMetadata::target_type,
        &RunMetadata::base_url, &RunMetadata::model, &RunMetadata::config_path,
        &RunMetadata::test_file, &RunMetadata::run_name}) {
    run.*field = JoinDistinct(parts, field);
  }
  for (const Report& part : parts) {
    if (run.run_id.empty()) run.run_id = part.metadata.run_id;
    for (const auto flag : {&RunMetadata::dry_run, &RunMetadata::replayed,
                            &RunMetadata::incomplete, &RunMetadata::imported}) {
      run.*flag = run.*flag || part.metadata.*flag;
    }
  }
  return run;
}

// Moves the results of `parts` to `whole`, one list of cases after another.
void CombineResults(std::vector<Report>& parts, Report& whole) {
  std::map<std::string, std::vector<Report*>> shards_by_suite;
  for (Report& part : parts) {
    shards_by_suite[part.metadata.suite_name + "/" + part.metadata.run_name]
        .push_back(&part);
  }
  int first_order = 0;
  for (const auto& [suite, shards] : shards_by_suite) {
    int loaded = 0;
    int next_order = first_order;
    for (Report* shard : shards) {
      loaded = std::max(loaded, shard->metadata.cases_loaded);
      for (Result& result : std::exchange(shard->results, {})) {
        result.info.order += first_order;
        next_order = std::max(next_order, result.info.order + 1);
        whole.results.push_back(std::move(result));
      }
    }
    whole.metadata.cases_loaded += loaded;
    first_order = next_order;
  }
  std::stable_sort(whole.results.begin(), whole.results.end(),
                   [](const Result& a, const Result& b) {
                     return a.info.order < b.info.order;
                   });
}

// What one shard did not check, another may have.
std::optional<ReportDiff> CombineDiffs(const std::vector<Report>& parts) {
  if (std::none_of(parts.begin(), parts.end(),
                   [](const Report& part) { return part.baseline; })) {
    return std::nullopt;
  }
  ReportDiff whole;
  FindingKeys placed;
  for (const auto list : {&ReportDiff::added, &ReportDiff::still_open,
                          &ReportDiff::fixed, &ReportDiff::not_checked}) {
    for (const Report& part : parts) {
      if (!part.baseline) continue;
      for (const FindingKey& finding : (*part.baseline).*list) {
        if (placed.insert(finding).second) (whole.*list).push_back(finding);
      }
    }
    std::sort((whole.*list).begin(), (whole.*list).end());
  }
  return whole;
}

// A journal does not say whether its run ended, so a missing case means no.
StatusOr<Report> ReadAbandonedRun(const std::filesystem::path& folder) {
  StatusOr<Report> report = ReadJournal(folder);
  if (!report.ok()) return report;
  RunMetadata& run = report->metadata;
  run.incomplete =
      run.incomplete || CountCases(report->results) < run.cases_loaded;
  return report;
}

// The folders of the runs that were not published, oldest first.
std::set<std::filesystem::path> AbandonedRunsIn(
    const std::filesystem::path& folder) {
  std::error_code ignored;
  const std::filesystem::path runs = folder / kRunsFolder;
  std::set<std::filesystem::path> found;
  for (const auto& entry : std::filesystem::directory_iterator(
           std::filesystem::exists(runs, ignored) ? runs : folder, ignored)) {
    if (HasJournal(entry.path()) || IsRunId(entry.path().filename().string()))
      found.insert(entry.path());
  }
  return found;
}

// A report folder stands for its last run, published or not. A copy of the
// folder has lost its files' times, so they count only where the ids cannot
// say.
StatusOr<Report> ReadLastRunIn(const std::filesystem::path& folder) {
  const std::filesystem::path latest = folder / "latest.json";
  StatusOr<Report> published = ReadReport(latest);
  std::error_code ignored;
  auto newest = std::filesystem::last_write_time(latest, ignored);
  std::string newest_id = published.ok() ? published->metadata.run_id : "";
  std::filesystem::path last;
  for (const std::filesystem::path& run : AbandonedRunsIn(folder)) {
    if (published.ok() && !HasJournal(run)) continue;
    const auto changed = std::filesystem::last_write_time(run, ignored);
    const std::string id = run.filename().string();
    const bool ids_say = IsRunId(id) && IsRunId(newest_id) &&
                         StartOfRun(id) != StartOfRun(newest_id);
    if (ids_say ? id < newest_id : changed < newest) continue;
    last = run;
    newest = changed;
    newest_id = id;
  }
  if (last.empty()) return published;
  return ReadAbandonedRun(last);
}

StatusOr<Report> ReadMergeInput(const std::filesystem::path& input) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(input, ignored)) return ReadReport(input);
  return HasJournal(input) ? ReadAbandonedRun(input) : ReadLastRunIn(input);
}

// The id is not enough: the suites of one ctest run share theirs, and the
// Python VectorGuard's is only a time.
std::string IdentityOf(const Report& part) {
  std::string identity = part.metadata.run_id + " " + part.metadata.model;
  for (const Result& result : part.results) {
    identity.append(" " + result.info.Key() + " " + result.rerun + " ")
        .append(Name(result.outcome));
  }
  return identity + Join(part.errors, " ");
}

// Shards have the same suites, target and number of cases. Their addresses and
// folders may differ, as their machines do.
bool LacksAShard(const std::vector<Report>& parts) {
  using Whole = std::tuple<int, std::string, std::string, std::string>;
  std::map<Whole, std::set<std::pair<int, std::string>>> cases_by_whole;
  for (const Report& part : parts) {
    const RunMetadata& run = part.metadata;
    auto& cases = cases_by_whole[{
        run.cases_loaded, run.suite_name + "/" + run.run_name, run.model,
        std::filesystem::path(run.config_path).filename().string()}];
    for (const Result& result : part.results) {
      cases.emplace(result.info.order, result.info.Key());
    }
  }
  return std::any_of(
      cases_by_whole.begin(), cases_by_whole.end(), [](const auto& each) {
        return std::cmp_less(each.second.size(), std::get<int>(each.first));
      });
}

// The names of vectorguard_add_suite() of which no part has a result.
std::set<std::string> MissingRuns(const std::vector<Report>& parts) {
  std::set<std::string> missing;
  for (const Report& part : parts) {
    missing.insert(part.metadata.runs_elsewhere.begin(),
                   part.metadata.runs_elsewhere.end());
  }
  for (const Report& part : parts) {
    missing.erase(part.metadata.run_name);
    for (const Result& result : part.results) missing.erase(result.run_name);
  }
  return missing;
}

}  // namespace

Report CombineReports(std::vector<Report> parts) {
  Report whole;
  whole.metadata = CombineMetadata(parts);
  whole.baseline = CombineDiffs(parts);
  CombineResults(parts, whole);
  std::set<std::string> seen;
  for (const Report& part : parts) {
    for (const std::string& error : part.errors) {
      if (seen.insert(error).second) whole.errors.push_back(error);
    }
  }
  return whole;
}

StatusOr<Report> MergeReports(const std::vector<std::filesystem::path>& inputs,
                              const std::vector<std::string>& excluded) {
  std::vector<Report> parts;
  std::set<std::string> seen;
  for (const std::filesystem::path& input : inputs) {
    StatusOr<Report> part = ReadMergeInput(input);
    if (!part.ok()) return part;
    if (seen.insert(IdentityOf(*part)).second)
      parts.push_back(std::move(*part));
  }
  const auto is_dry = [](const Report& part) { return part.metadata.dry_run; };
  if (std::any_of(parts.begin(), parts.end(), is_dry) &&
      !std::all_of(parts.begin(), parts.end(), is_dry)) {
    return Status::Error("a dry run's report cannot be merged with a real one");
  }
  const bool lacks_a_shard = LacksAShard(parts);
  std::set<std::string> missing = MissingRuns(parts);
  for (const std::string& name : excluded) missing.erase(name);
  Report whole = CombineReports(std::move(parts));
  for (const std::string& name : missing) {
    whole.errors.push_back(Join(
        std::vector<std::string_view>{
            "no input has a report of the project's suite ", name,
            "; add one, or pass --exclude ", name},
        ""));
  }
  whole.metadata.incomplete = whole.metadata.incomplete || lacks_a_shard;
  whole.metadata.run_id = NewRunId();
  return whole;
}

}  // namespace vectorguard
