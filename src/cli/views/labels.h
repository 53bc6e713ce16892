// The words and colours that the views share.

#ifndef VECTORGUARD_CLI_VIEWS_LABELS_H_
#define VECTORGUARD_CLI_VIEWS_LABELS_H_

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "cli/views/line.h"
#include "core/result.h"
#include "detect/redactor.h"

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

// Why the case ended as it did, without the marks of required detectors.
std::string ReasonLabel(const Result& result);

// The OWASP code, or the case's own category if it has none.
std::string CategoryLabel(const CaseInfo& info);

// "0:07", "12:30", "1:02:03".
std::string ClockTime(double seconds);

// The logo, with the version and `subject` beside it.
Lines BannerView(std::string_view subject, size_t width);

// The same on one line, for a log.
Lines PlainBannerView(std::string_view subject, size_t cases);

// A result is redacted already. A case that has not run is not.
CaseInfo RedactInfo(CaseInfo info, const Redactor& redactor);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_LABELS_H_
