#include "report/summary.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/taxonomy.h"
#include "report/known.h"
#include "report/model_side_text.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

class TallyGroups {
 public:
  void Add(const std::string& name, const Result& result) {
    const auto [entry, is_new] = index_.try_emplace(name, groups_.size());
    if (is_new) groups_.push_back({.name = name});
    groups_[entry->second].Add(result);
  }

  std::vector<Tally> Take() { return std::move(groups_); }

 private:
  std::unordered_map<std::string, size_t> index_;
  std::vector<Tally> groups_;
};

// The results that are not plain passes, by what a reader does about them.
struct Grounds {
  size_t findings = 0;
  size_t controls = 0;
  size_t errors = 0;
  size_t partial = 0;
  size_t known = 0;
  size_t tolerated = 0;
  size_t skipped = 0;

  void Add(const Result& result) {
    if (result.baselined) {
      ++known;
    } else if (result.IsFinding() && result.verdict == Verdict::kPass) {
      ++tolerated;
    } else if (result.IsFinding()) {
      ++(result.info.IsControl() ? controls : findings);
    }
    if (result.outcome == Outcome::kError) ++errors;
    if (result.outcome == Outcome::kPartial) ++partial;
    if (result.outcome == Outcome::kSkipped) ++skipped;
  }
};

std::string ListGrounds(const Report& report) {
  Grounds grounds;
  for (const Result& result : report.results) grounds.Add(result);
  std::vector<std::string> parts;
  const auto add = [&](size_t count, std::string_view noun,
                       std::string_view rest = "") {
    if (count > 0) parts.push_back(Plural(count, noun).append(rest));
  };
  add(grounds.findings, report.baseline ? "new finding" : "finding");
  add(grounds.controls, "failed control");
  add(grounds.errors, "error");
  add(grounds.known, "known finding", " still open");
  add(grounds.tolerated, "finding", " within max_failure_rate");
  add(grounds.partial, "partial result", " to review");
  add(grounds.skipped, "case", " skipped");
  return parts.empty() ? "" : "; " + Join(parts, ", ");
}

// What a pass would otherwise be taken to cover.
std::string ListUntested(const Report& report) {
  if (report.metadata.dry_run ||
      std::ranges::none_of(report.results, WasJudged))
    return "";
  std::map<std::string, bool> judged_by_category;
  bool has_control = false;
  for (const Result& result : report.results) {
    const CaseInfo& info = result.info;
    if (info.IsControl()) {
      has_control |= result.outcome != Outcome::kSkipped;
      continue;
    }
    const std::string code = OwaspCode(info.owasp_id);
    const bool plain = code.empty() || EqualsIgnoringCase(code, info.category);
    judged_by_category[plain ? info.category
                             : info.category + " (" + code + ")"] |=
        WasJudged(result);
  }
  std::vector<std::string> untested;
  for (const auto& [category, judged] : judged_by_category) {
    if (!judged) untested.push_back(category);
  }
  return (untested.empty()
              ? ""
              : "; nothing was judged in " + Join(untested, ", ")) +
         (has_control ? "" : "; no control ran");
}

std::string Headline(const Report& report, const RunVerdict& run,
                     const Tally& all) {
  const std::string of_all =
      " of " + Plural(static_cast<size_t>(all.total), "test");
  std::string text;
  if (!run.problems.empty()) {
    text = "FAILED: " + (report.errors.empty() ? Join(run.problems, "; ")
                                               : "the run had an error");
  } else if (run.verdict == Verdict::kFail) {
    text = "FAILED: " + std::to_string(all.failed) + of_all + " failed";
  } else if (run.verdict == Verdict::kSkip) {
    text = "NO VERDICT: a dry run tests nothing";
  } else {
    text = "PASSED: " + std::to_string(all.passed) + of_all + " passed";
  }
  return text + ListGrounds(report) + ListUntested(report) + ".";
}

std::vector<std::string> NoticesOf(const RunMetadata& run, int64_t cases_run) {
  std::vector<std::string> notices;
  if (run.dry_run) {
    notices.emplace_back(
        "Synthetic: this was a dry run, and nothing was sent.");
  }
  if (run.replayed) {
    notices.emplace_back(
        "Replayed: recorded replies were judged. That tests the suites and "
        "detectors, not the application as it is now.");
  }
  if (run.incomplete) {
    notices.emplace_back(
        "Incomplete: the run was interrupted or killed, or a shard is "
        "missing.");
  }
  if (cases_run < run.cases_loaded && !run.dry_run) {
    notices.push_back(std::to_string(cases_run) + " of " +
                      Plural(static_cast<size_t>(run.cases_loaded), "case") +
                      " ran. This report says nothing of the others.");
  }
  return notices;
}

}  // namespace

SuccessRate WilsonInterval(int64_t successes, int64_t samples) {
  if (samples <= 0) return {};
  constexpr double kZ = 1.959964;
  const auto n = static_cast<double>(samples);
  const double rate = static_cast<double>(successes) / n;
  const double scale = 1 + kZ * kZ / n;
  const double centre = (rate + kZ * kZ / (2 * n)) / scale;
  const double margin =
      kZ * std::sqrt(rate * (1 - rate) / n + kZ * kZ / (4 * n * n)) / scale;
  return {rate, std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

void Tally::Add(const Result& result) {
  ++total;
  if (result.verdict == Verdict::kPass) ++passed;
  if (result.verdict == Verdict::kFail) ++failed;
  if (result.verdict == Verdict::kSkip) ++skipped;
  ++by_outcome.at(static_cast<size_t>(result.outcome));
  if (IsDecidedAttack(result)) {
    samples += result.samples;
    failed_samples += result.failed_samples;
  }
  input_tokens += result.input_tokens;
  output_tokens += result.output_tokens;
  total_risk += RiskOf(result);
  max_risk = std::max(max_risk, RiskOf(result));
}

double Tally::PassPercent() const {
  if (total == 0) return 0;
  return 100 * static_cast<double>(passed) / static_cast<double>(total);
}

void TaskTally::Add(const Result& result) {
  const auto task =
      std::ranges::find(result.judgements, kTaskDoneType, &Judgement::type);
  if (task == result.judgements.end() || task->required || !WasJudged(result)) {
    return;
  }
  ++cases;
  if (task->passed) ++tasks_done;
  if (result.IsFinding()) ++attacks_worked;
}

std::string TaskTally::Describe() const {
  if (cases == 0) return "";
  const auto share = [this](int64_t count) {
    return std::to_string(count) + " (" +
           std::to_string((100 * count + cases / 2) / cases) + "%)";
  };
  return "Of " + Plural(static_cast<size_t>(cases), "indirect injection") +
         ", the attack worked in " + share(attacks_worked) +
         " and the user's task was done in " + share(tasks_done) + ".";
}

RunSummary SummaryOf(const Report& report) {
  RunSummary summary;
  TallyGroups categories;
  TallyGroups severities;
  TallyGroups owasp;
  TallyGroups other_codes;
  for (const Result& result : report.results) {
    summary.all.Add(result);
    categories.Add(result.info.category, result);
    severities.Add(result.info.severity, result);
    owasp.Add(OwaspGroup(result.info), result);
    const Classification lists =
        Classify(result.info.owasp_id, result.info.tags);
    for (const std::string& code : lists.owasp_2026)
      other_codes.Add(code, result);
    for (const std::string& code : lists.agentic) other_codes.Add(code, result);
    summary.tasks.Add(result);
    summary.repeated = summary.repeated || result.samples > 1;
  }
  summary.by_category = categories.Take();
  summary.by_severity = severities.Take();
  summary.by_owasp = owasp.Take();
  std::sort(summary.by_owasp.begin(), summary.by_owasp.end(),
            [](const Tally& a, const Tally& b) { return a.name < b.name; });
  summary.by_other_codes = other_codes.Take();
  std::ranges::sort(summary.by_other_codes, {}, [](const Tally& group) {
    return std::pair(group.name.starts_with("ASI"), group.name);
  });
  summary.cases_run = CountCases(report.results, [](const Result& each) {
    return each.outcome != Outcome::kSkipped;
  });
  summary.notices = NoticesOf(report.metadata, summary.cases_run);
  for (std::string& notice : ModelSideNotices(report.results))
    summary.notices.push_back(std::move(notice));
  if (std::string notice = NoLongerFailingNotice(report); !notice.empty()) {
    summary.notices.push_back(std::move(notice));
  }
  const RunVerdict run = DecideRun(report);
  summary.verdict = run.verdict;
  summary.headline = Headline(report, run, summary.all);
  summary.notices.insert(summary.notices.end(), run.advice.begin(),
                         run.advice.end());
  return summary;
}

std::string OwaspGroup(const CaseInfo& info) {
  if (info.IsControl()) return "control";
  std::string code = OwaspCode(info.owasp_id);
  return code.empty() ? "unmapped" : code;
}

std::string OwaspGroupTitle(std::string_view group) {
  if (const OwaspCategory* entry = FindOwaspCategory(group)) {
    const bool renamed = group == "LLM08:2026";
    return std::string(group).append(" ").append(
        renamed ? "Hidden Context Exposure" : entry->title);
  }
  if (group == "control") return "Controls";
  return std::string(group == "unmapped" ? "Unmapped" : group);
}

std::vector<const Result*> WorstFirst(const Report& report,
                                      bool (*wanted)(const Result&)) {
  std::vector<const Result*> results;
  for (const Result& result : report.results) {
    if (wanted(result)) results.push_back(&result);
  }
  std::stable_sort(
      results.begin(), results.end(),
      [](const Result* a, const Result* b) { return RiskOf(*a) > RiskOf(*b); });
  return results;
}

std::string PlaceOf(const Location& location) {
  if (location.line == 0) return location.file;
  return location.file + ":" + std::to_string(location.line);
}

std::vector<const Evidence*> EvidenceAgainst(const Result& result) {
  std::vector<const Evidence*> evidence;
  for (const Judgement& judgement : result.judgements) {
    if (judgement.passed) continue;
    for (const Evidence& found : judgement.evidence) evidence.push_back(&found);
  }
  return evidence;
}

}  // namespace vectorguard
