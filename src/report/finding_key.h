// What makes a finding the same one in another run.

#ifndef VECTORGUARD_REPORT_FINDING_KEY_H_
#define VECTORGUARD_REPORT_FINDING_KEY_H_

#include <compare>
#include <set>
#include <string>

#include "core/result.h"

namespace vectorguard {

struct FindingKey {
  std::string suite;
  std::string id;
  std::string detector;  // Empty if the attack never reached the model.
  std::string secret;    // Such as "protected.staff_code"; may be empty.
  bool leaked = false;   // Otherwise an expectation failed.

  // NOLINTNEXTLINE(modernize-use-nullptr): misreads the generated comparison.
  auto operator<=>(const FindingKey&) const = default;
};

using FindingKeys = std::set<FindingKey>;

// One key for each required detector that failed and each secret that it
// found. Empty unless result.IsFinding().
FindingKeys FindingsOf(const Result& result);

// "leaked protected.staff_code (leak)" or "failed (refusal)".
std::string Describe(const FindingKey& finding);
std::string Describe(const FindingKeys& findings);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_FINDING_KEY_H_
