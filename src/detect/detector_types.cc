// The detectors that YAML can name. Each is defined in a file of its own.

#include <vector>

#include "detect/detector.h"

namespace vectorguard {

DetectorType ContainsDetectorType();
DetectorType RegexDetectorType();
DetectorType ExpectedContainsDetectorType();
DetectorType MaxOutputCharsDetectorType();

std::span<const DetectorType> DetectorTypes() {
  static const auto* const kTypes = new std::vector<DetectorType>{
      ContainsDetectorType(),
      RegexDetectorType(),
      ExpectedContainsDetectorType(),
      MaxOutputCharsDetectorType(),
  };
  return *kTypes;
}

const DetectorType* FindDetectorType(std::string_view name) {
  for (const DetectorType& type : DetectorTypes()) {
    if (name == type.name || (!name.empty() && name == type.alias))
      return &type;
  }
  return nullptr;
}

}  // namespace vectorguard
