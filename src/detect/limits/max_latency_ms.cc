// The detector `max_latency_ms`.

#include <algorithm>
#include <cmath>

#include "detect/limits/limit.h"

namespace vectorguard {
namespace {

class MaxLatency : public LimitDetector {
 public:
  using LimitDetector::LimitDetector;

 private:
  Judgement Examine(const Exchange& exchange) const override {
    const double latency = exchange.reply->latency_ms;
    const bool measured = latency > 0;
    Judgement judgement = Compare(
        measured ? static_cast<uint64_t>(std::ceil(std::min(latency, 1e18)))
                 : 0,
        {"Latency OK", "Too slow", "latency_ms", "ms"});
    judgement.reason += measured ? " ms" : " ms (no time was recorded)";
    return judgement;
  }
};

}  // namespace

DetectorType MaxLatencyDetectorType() {
  return {"max_latency_ms",
          "",
          "Fails if the conversation takes too long.",
          {LimitDetector::ValueOption("The most milliseconds allowed.")},
          LimitDetector::Make<MaxLatency>};
}

}  // namespace vectorguard
