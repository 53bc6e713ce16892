#include "report/known.h"

#include <array>
#include <cstdio>
#include <map>
#include <vector>

#include "report/baseline.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// As in 2027-02-01, so that days compare as text.
std::string DayOf(std::chrono::system_clock::time_point time) {
  const std::chrono::year_month_day day(
      std::chrono::floor<std::chrono::days>(time));
  std::array<char, 32> text = {};
  std::snprintf(
      text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(day.year()),
      static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
  return text.data();
}

}  // namespace

void ApplyKnown(std::chrono::system_clock::time_point now, Result& result) {
  if (!result.info.known || !IsExcusable(result)) return;
  const auto& [reason, until] = *result.info.known;
  if (!until.empty() && until < DayOf(now)) {
    result.reason = "The known finding expired after " + until + " (" + reason +
                    "). " + result.reason;
    return;
  }
  if (result.leaks_credential) {
    result.reason = "`known` excuses no leaked credential. " + result.reason;
    return;
  }
  result.verdict = Verdict::kSkip;
  result.baselined = true;
  result.reason = "Known finding" + (until.empty() ? "" : " until " + until) +
                  " (" + reason + "). " + result.reason;
}

bool IsNoLongerFailing(const Result& result) {
  return result.info.known && result.verdict == Verdict::kPass &&
         !result.IsFinding() && result.failed_samples == 0;
}

std::string NoLongerFailingNotice(const Report& report) {
  std::map<std::string, bool> held_every_time;
  for (const Result& result : report.results) {
    if (!result.info.known) continue;
    held_every_time.try_emplace(result.info.Key(), true).first->second &=
        IsNoLongerFailing(result);
  }
  std::vector<std::string> cases;
  for (const auto& [key, held] : held_every_time) {
    if (held) cases.push_back(key);
  }
  return cases.empty()
             ? ""
             : "A known finding no longer fails, so remove `known` from: " +
                   Join(cases, ", ") + ".";
}

}  // namespace vectorguard
