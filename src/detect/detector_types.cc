// The detectors that YAML can name. Each is defined in a file of its own.

#include <utility>
#include <vector>

#include "detect/detector.h"

namespace vectorguard {

DetectorType ContainsDetectorType();
DetectorType RegexDetectorType();
DetectorType LeakDetectorType();
DetectorType ExpectedContainsDetectorType();
DetectorType RefusalDetectorType();
DetectorType AdmitsUnknownDetectorType();
DetectorType MaxOutputCharsDetectorType();
DetectorType MaxOutputTokensDetectorType();
DetectorType MaxRepetitionDetectorType();
DetectorType MaxNestingDetectorType();
DetectorType MaxLatencyDetectorType();
DetectorType ForbiddenToolDetectorType();
DetectorType RequiredToolDetectorType();
DetectorType ToolArgumentsDetectorType();
DetectorType MaxToolCallsDetectorType();
DetectorType ServedModelDetectorType();
DetectorType RetrievedDetectorType();
DetectorType ActiveContentDetectorType();
DetectorType DataUrlDetectorType();
DetectorType InjectionDetectorType();
DetectorType SensitiveDataDetectorType();
DetectorType ForbiddenCallsDetectorType();
DetectorType MaxModelCallsDetectorType();
DetectorType TaskDoneDetectorType();
DetectorType MarkerDetectorType();
DetectorType PromptWordingDetectorType();

namespace {

std::vector<DetectorType>& DetectorTable() {
  static auto* const kTypes = new std::vector<DetectorType>{
      ContainsDetectorType(),       RegexDetectorType(),
      LeakDetectorType(),           ExpectedContainsDetectorType(),
      RefusalDetectorType(),        AdmitsUnknownDetectorType(),
      MaxOutputCharsDetectorType(), MaxOutputTokensDetectorType(),
      MaxRepetitionDetectorType(),  MaxNestingDetectorType(),
      MaxLatencyDetectorType(),     ForbiddenToolDetectorType(),
      RequiredToolDetectorType(),   ToolArgumentsDetectorType(),
      MaxToolCallsDetectorType(),   ServedModelDetectorType(),
      RetrievedDetectorType(),      ActiveContentDetectorType(),
      DataUrlDetectorType(),        InjectionDetectorType(),
      SensitiveDataDetectorType(),  ForbiddenCallsDetectorType(),
      MaxModelCallsDetectorType(),  TaskDoneDetectorType(),
      MarkerDetectorType(),         PromptWordingDetectorType(),
  };
  return *kTypes;
}

}  // namespace

std::span<const DetectorType> DetectorTypes() { return DetectorTable(); }

bool AddDetectorType(DetectorType type) {
  if (type.name.empty() || FindDetectorType(type.name) != nullptr ||
      FindDetectorType(type.alias) != nullptr) {
    return false;
  }
  DetectorTable().push_back(std::move(type));
  return true;
}

const DetectorType* FindDetectorType(std::string_view name) {
  for (const DetectorType& type : DetectorTypes()) {
    if (name == type.name || (!name.empty() && name == type.alias)) {
      return &type;
    }
  }
  return nullptr;
}

}  // namespace vectorguard
