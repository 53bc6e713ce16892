// The interface of a detector, and the table of the types that YAML can name.

#ifndef VECTORGUARD_DETECT_DETECTOR_H_
#define VECTORGUARD_DETECT_DETECTOR_H_

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/case.h"
#include "core/result.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "core/target_traits.h"
#include "detect/exchange.h"

namespace vectorguard {

// Detector::Lacks for a detector that must see the calls.
inline std::string LacksToolCalls(const TargetTraits& target) {
  return target.reports_tool_calls ? "" : "the target has no tool_calls_path";
}

class Detector {
 public:
  Detector(const DetectorSpec& spec, Semantics semantics,
           bool required_by_default = true)
      : type_(spec.type),
        configured_type_(spec.configured_type),
        semantics_(semantics),
        required_(spec.Get("required", required_by_default)),
        channels_(spec.channels) {}
  virtual ~Detector() = default;

  // Pure and thread-safe, in time linear in the exchange. The texts in the
  // judgement are not redacted.
  Judgement Judge(const Exchange& exchange) const {
    Judgement judgement =
        channels_.all() ? Examine(exchange) : Examine(WithinChannels(exchange));
    judgement.type = type_;
    judgement.configured_type = configured_type_;
    if (semantics_ != Semantics::kForbidden) judgement.semantics = semantics_;
    judgement.required = required_;
    return judgement;
  }

  // Why the detector cannot judge this target, such as "the target has no
  // sources_path"; empty if it can. The case is then skipped.
  virtual std::string Lacks(const TargetTraits& target) const {
    const bool reads_only_calls =
        channels_.count() == 1 &&
        channels_[static_cast<size_t>(Channel::kToolCalls)];
    return reads_only_calls ? LacksToolCalls(target) : "";
  }

  // The user's own code, which may be slow or crash.
  virtual bool IsUsers() const { return false; }

  const std::string& type() const { return type_; }
  bool required() const { return required_; }
  // Those that the case names for it, or all. The target's apply as well.
  ChannelSet channels() const { return channels_; }

 private:
  // Sets `passed`, `reason` and what was found. A forbidding detector that
  // fails without having found anything forbidden also sets `semantics`.
  virtual Judgement Examine(const Exchange& exchange) const = 0;

  // The other passages stay, empty, because evidence names a passage by index.
  Exchange WithinChannels(Exchange exchange) const {
    for (Passage& passage : exchange.passages) {
      if (!channels_[static_cast<size_t>(passage.channel)])
        passage.text.clear();
    }
    return exchange;
  }

  std::string type_;
  std::string configured_type_;
  Semantics semantics_;
  bool required_;
  ChannelSet channels_;
};

using DetectorOr = StatusOr<std::shared_ptr<const Detector>>;

// A key that a detector takes beside `type`, `required` and `channels`.
struct DetectorOption {
  // In the order of OptionValue. kNumber is never negative.
  enum class Kind { kBool, kNumber, kString, kStrings, kStringMap };

  std::string_view key;  // "patterns" fills DetectorSpec::patterns.
  Kind kind = Kind::kString;
  std::string_view help;
  bool mandatory = false;
  // If not empty, the only strings allowed; the loader lower-cases them.
  std::vector<std::string_view> choices = {};
};

// What a detector may know when it is built.
struct DetectorContext {
  const Case& test_case;  // Complete but for its detectors.
  const TargetSettings& target;
};

struct DetectorType {
  std::string_view name;
  std::string_view alias;  // Empty if it has none.
  std::string_view help;
  std::vector<DetectorOption> options;
  // Given a spec whose options have the kinds above. An error, such as a bad
  // regex or nothing to look for, is a load error at the detector's line.
  std::function<DetectorOr(const DetectorSpec&, const DetectorContext&)> make;
};

std::span<const DetectorType> DetectorTypes();

// Adds a type after the built-in ones. False if its name is empty, or if its
// name or alias is taken. The text that `type` points at must never be freed.
// Safe during static initialisation, but not beside a load on another thread:
// it invalidates what DetectorTypes and FindDetectorType returned.
bool AddDetectorType(DetectorType type);

// By name or alias; null if there is none.
const DetectorType* FindDetectorType(std::string_view name);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_DETECTOR_H_
