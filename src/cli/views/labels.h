// The words and colours that the views share.

#ifndef VECTORGUARD_CLI_VIEWS_LABELS_H_
#define VECTORGUARD_CLI_VIEWS_LABELS_H_

#include <array>
#include <string>

#include "cli/views/line.h"
#include "core/result.h"

namespace vectorguard {

// Worst first, as the views list them.
inline constexpr std::array<Outcome, 7> kShownOutcomes = {
    Outcome::kLeaked,  Outcome::kFailed, Outcome::kError,  Outcome::kPartial,
    Outcome::kRefused, Outcome::kPassed, Outcome::kSkipped};

Style StyleOf(Outcome outcome);

// "LEAKED ", always of one width. A finding in the baseline is "KNOWN  ".
Line OutcomeLabel(const Result& result);

Line SeverityLabel(const CaseInfo& info);

// What --id takes: "<suite>.<id>", or the name if that starts with the suite.
std::string IdLabel(const CaseInfo& info);

// Why the case ended as it did, without the marks of required detectors. A
// finding leaves out the detectors that held.
std::string ReasonLabel(const Result& result);

// The OWASP code, or the case's own category if it has none.
std::string CategoryLabel(const CaseInfo& info);

// "0:07", "12:30", "1:02:03".
std::string ClockTime(double seconds);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_LABELS_H_
