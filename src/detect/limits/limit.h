// What the detectors that hold a measure to a `value` share.

#ifndef VECTORGUARD_DETECT_LIMITS_LIMIT_H_
#define VECTORGUARD_DETECT_LIMITS_LIMIT_H_

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "detect/detector.h"

namespace vectorguard {

// How a report speaks of a measure.
struct LimitWording {
  std::string_view within;   // "Output length OK"
  std::string_view beyond;   // "Output too long"
  std::string_view measure;  // "output_chars", as in "output_chars>500".
  std::string_view unit;     // "chars", as in "actual_chars".
};

class LimitDetector : public Detector {
 public:
  explicit LimitDetector(const DetectorSpec& spec)
      : Detector(spec, Semantics::kLimit),
        limit_(static_cast<uint64_t>(spec.Get<double>("value"))) {}

  static DetectorOption ValueOption(std::string_view help) {
    return {"value", DetectorOption::Kind::kNumber, help, true};
  }

  // An error unless the spec has a whole number as its `value`.
  static Status CheckValue(const DetectorSpec& spec);

  // DetectorType::make for a subclass that needs only the spec.
  template <typename Subclass>
  static DetectorOr Make(const DetectorSpec& spec,
                         const DetectorContext& /*context*/) {
    if (Status status = CheckValue(spec); !status.ok()) return status;
    return {std::make_shared<Subclass>(spec)};
  }

 protected:
  uint64_t limit() const { return limit_; }

  // Passes if `actual` is at most the limit.
  Judgement Compare(uint64_t actual, const LimitWording& wording) const;

 private:
  uint64_t limit_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LIMITS_LIMIT_H_
