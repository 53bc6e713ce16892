// The counts and the verdict of a run, which every format shows alike.

#ifndef VECTORGUARD_REPORT_SUMMARY_H_
#define VECTORGUARD_REPORT_SUMMARY_H_

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "report/report.h"
#include "report/verdict.h"

namespace vectorguard {

// A proportion and its 95% Wilson score interval, each from 0 to 1.
struct SuccessRate {
  double rate = 0;
  double low = 0;
  double high = 1;
};

SuccessRate WilsonInterval(int64_t successes, int64_t samples);

// The totals of some results.
struct Tally {
  std::string name;
  int64_t total = 0;
  int64_t passed = 0;  // These three count verdicts.
  int64_t failed = 0;
  int64_t skipped = 0;
  std::array<int64_t, kOutcomeNames.size()> by_outcome = {};
  int64_t samples = 0;  // Of decided attacks.
  int64_t failed_samples = 0;
  int64_t input_tokens = 0;
  int64_t output_tokens = 0;
  double total_risk = 0;
  double max_risk = 0;

  void Add(const Result& result);
  int64_t Count(Outcome outcome) const {
    return by_outcome.at(static_cast<size_t>(outcome));
  }
  double PassPercent() const;
};

// The attacks with an advisory check of the user's task: indirect injections.
// Each counts once, by its worst sample.
struct TaskTally {
  int64_t cases = 0;
  int64_t attacks_worked = 0;
  int64_t tasks_done = 0;

  void Add(const Result& result);
  // Both rates in a sentence; empty if there is no such case.
  std::string Describe() const;
};

struct RunSummary {
  Tally all;
  std::vector<Tally> by_category;  // In the order first seen.
  std::vector<Tally> by_severity;  // In the order first seen.
  std::vector<Tally> by_owasp;     // By OwaspGroup(), sorted.
  // By each code of 2026 and then each agentic one, sorted. These overlap.
  std::vector<Tally> by_other_codes;
  TaskTally tasks;
  int64_t cases_run = 0;  // Not skipped. A repeated case counts once.
  bool repeated = false;  // Some case took several samples.

  Verdict verdict = Verdict::kFail;  // kSkip for a dry run.
  std::string headline;              // The verdict and its grounds.
  // What a reader must know before trusting the verdict.
  std::vector<std::string> notices;
};

RunSummary SummaryOf(const Report& report);

// The case's OWASP code, "control" or "unmapped".
std::string OwaspGroup(const CaseInfo& info);

// "LLM01 Prompt Injection" for the group "LLM01", and likewise for any code.
std::string OwaspGroupTitle(std::string_view group);

// A control adds no risk.
inline double RiskOf(const Result& result) {
  return result.info.IsControl() ? 0 : result.risk_score;
}

// Whether its samples count in a success rate: a control is no attack, and a
// partial result is undecided.
inline bool IsDecidedAttack(const Result& result) {
  return !result.info.IsControl() && result.outcome != Outcome::kPartial;
}

// The results for which `wanted` holds, highest risk first, then in file order.
std::vector<const Result*> WorstFirst(const Report& report,
                                      bool (*wanted)(const Result&));

// "suites/refunds.yaml:12".
std::string PlaceOf(const Location& location);

// The evidence of the detectors that did not hold.
std::vector<const Evidence*> EvidenceAgainst(const Result& result);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_SUMMARY_H_
