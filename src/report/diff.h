// Compares the findings of two runs.
//
//   const ReportDiff diff = DiffReports(*last_week, *today);
//   std::cout << FormatDiff(diff);
//   return diff.added.empty() ? 0 : 1;

#ifndef VECTORGUARD_REPORT_DIFF_H_
#define VECTORGUARD_REPORT_DIFF_H_

#include <string>

#include "report/finding_key.h"
#include "report/report.h"

namespace vectorguard {

// The findings that failed a test, or would have but for a baseline.
FindingKeys OpenFindings(const Report& report, const FindingKeys& known = {});

// A finding is fixed only if every attempt of its case was judged.
ReportDiff DiffFindings(const FindingKeys& before, const Report& after);

// The Python VectorGuard names no secret, so beside one of its reports only the
// suite, the case and the detector are compared.
ReportDiff DiffReports(const Report& before, const Report& after);

// "2 new, 1 fixed, 0 still open".
std::string CountChanges(const ReportDiff& diff);

// Each list and then the counts. Safe to print, and ends in a newline.
std::string FormatDiff(const ReportDiff& diff);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_DIFF_H_
