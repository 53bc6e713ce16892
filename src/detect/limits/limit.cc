#include "detect/limits/limit.h"

#include <cmath>

namespace vectorguard {

Status LimitDetector::CheckValue(const DetectorSpec& spec) {
  if (!spec.options.contains("value")) {
    return Status::Error(spec.type + " needs a \"value\"");
  }
  const auto value = spec.Get<double>("value");
  if (value >= 0 && value <= 1e15 && value == std::floor(value)) return {};
  return Status::Error("the \"value\" of " + spec.type +
                       " must be a whole number from 0 to 10^15");
}

Judgement LimitDetector::Compare(uint64_t actual,
                                 const LimitWording& wording) const {
  const std::string measured = std::to_string(actual);
  const std::string allowed = std::to_string(limit_);
  const std::string unit(wording.unit);
  Judgement judgement;
  judgement.passed = actual <= limit_;
  judgement.reason = judgement.passed ? wording.within : wording.beyond;
  judgement.reason +=
      ": " + measured + (judgement.passed ? " <= " : " > ") + allowed;
  judgement.measures = {{"actual_" + unit, measured},
                        {"max_allowed_" + unit, allowed}};
  if (!judgement.passed) {
    judgement.matched = {std::string(wording.measure) + ">" + allowed};
  }
  return judgement;
}

}  // namespace vectorguard
