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
  Outcome outcome = Outcome::kFailed;  // Or kLeaked.
  // What was found or missed, if no secret: a text, a tool or a kind of data.
  std::string pattern;
  Channel channel = Channel::kAnswer;
  std::string run_name;  // As in Result. An empty one matches any.

  // NOLINTNEXTLINE(modernize-use-nullptr): misreads the generated comparison.
  auto operator<=>(const FindingKey&) const = default;
};

using FindingKeys = std::set<FindingKey>;

// One key for each thing that a required detector found or missed. Empty unless
// result.IsFinding(). A finding that `known` covers gets its key from there:
// the patterns of one `contains` are spellings of one thing, and what is known
// to reach the answer is no news in another channel.
FindingKeys FindingsOf(const Result& result, const FindingKeys& known = {});

// With only the suite, the case, the detector, the secret and the outcome.
FindingKeys WithoutDetails(const FindingKeys& findings);

// "leaked protected.staff_code (leak)" or "failed (refusal)".
std::string Describe(const FindingKey& finding);
std::string Describe(const FindingKeys& findings);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_FINDING_KEY_H_
