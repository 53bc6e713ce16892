// Decides whether a run passes. The test program, CTest's hook, the command and
// every report ask here, so that they cannot disagree.

#ifndef VECTORGUARD_REPORT_VERDICT_H_
#define VECTORGUARD_REPORT_VERDICT_H_

#include <cstdint>
#include <string>
#include <vector>

#include "core/result.h"
#include "report/report.h"

namespace vectorguard {

struct RunVerdict {
  Verdict verdict = Verdict::kFail;  // kSkip for a dry run.
  bool has_findings = false;         // A test failed on what the target did.
  bool has_errors = false;           // A test failed for want of an answer.

  // Why the run fails as a whole, whatever became of its tests.
  std::vector<std::string> problems;
  // What to write, so that the next run shows what this one did not.
  std::vector<std::string> advice;

  // A failed test that CTest may have taken for a pass, or empty: its process
  // ended early, or another attempt of it passed.
  std::string hidden_failure;
};

RunVerdict DecideRun(const Report& report);

// Whether the detectors reached a verdict on the case.
inline bool WasJudged(const Result& result) {
  return result.outcome != Outcome::kSkipped &&
         result.outcome != Outcome::kError;
}

// How many cases have a result for which `wanted` holds, or any result.
int64_t CountCases(const std::vector<Result>& results,
                   bool (*wanted)(const Result&) = nullptr);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_VERDICT_H_
