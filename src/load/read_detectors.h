// Builds a case's detectors through the table in detect/.

#ifndef VECTORGUARD_LOAD_READ_DETECTORS_H_
#define VECTORGUARD_LOAD_READ_DETECTORS_H_

#include <memory>
#include <vector>

#include "detect/detector.h"
#include "load/case_scope.h"
#include "load/yaml/field.h"

namespace vectorguard {

struct WrittenDetector {
  const DetectorType* type = nullptr;
  DetectorSpec spec;
  Field field;
};

// Reports a way of writing that spoils a text that is to be looked for.
void CheckLookedFor(const Field& field);

// The `channels` of a target or a detector: all, if the key is absent.
ChannelSet ReadChannels(const Field& list);

// From `detectors` or `detector`, and from `forbidden_patterns`.
std::vector<WrittenDetector> ReadDetectors(const Field& test_case);

std::vector<std::shared_ptr<const Detector>> MakeDetectors(
    const std::vector<WrittenDetector>& written, const DetectorContext& context,
    const TargetScope& scope);

// Holds a case whose model we stand in for to the target file's policy too.
void AddPolicyDetectors(const std::vector<WrittenDetector>& written,
                        const TargetSettings& target, Case& test_case);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_READ_DETECTORS_H_
