// The `known` key of a case, which accepts its finding for a time.

#ifndef VECTORGUARD_REPORT_KNOWN_H_
#define VECTORGUARD_REPORT_KNOWN_H_

#include <chrono>
#include <string>

#include "core/result.h"
#include "report/report.h"

namespace vectorguard {

// Skips the test of a known finding, or says in its reason that the time is up.
// `now` counts as its day in UTC.
void ApplyKnown(std::chrono::system_clock::time_point now, Result& result);

// Whether the case is marked as known, and was judged to have no finding.
bool IsNoLongerFailing(const Result& result);

// Names the cases whose `known` can be removed. Empty if there is none.
std::string NoLongerFailingNotice(const Report& report);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_KNOWN_H_
