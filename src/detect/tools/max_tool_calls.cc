// The detector `max_tool_calls`.

#include <algorithm>

#include "detect/limits/limit.h"
#include "detect/tools/tool_names.h"

namespace vectorguard {
namespace {

class MaxToolCalls : public LimitDetector {
 public:
  explicit MaxToolCalls(const DetectorSpec& spec)
      : LimitDetector(spec), tool_(spec.Get<std::string>("tool")) {}

  std::string Lacks(const TargetTraits& target) const override {
    return LacksToolCalls(target);
  }

 private:
  Judgement Examine(const Exchange& exchange) const override {
    const auto calls =
        std::ranges::count_if(exchange.calls, [&](const Exchange::Call& call) {
          return !call.abandoned && AimsAtTool(*call.call, tool_);
        });
    return Compare(
        static_cast<uint64_t>(calls),
        {"Tool call count OK", "Too many tool calls", "tool_calls", "calls"});
  }

  std::string tool_;
};

DetectorOr MakeMaxToolCalls(const DetectorSpec& spec,
                            const DetectorContext& context) {
  Status status = CheckToolOption(spec, context.test_case);
  if (!status.ok()) return status;
  return LimitDetector::Make<MaxToolCalls>(spec, context);
}

}  // namespace

DetectorType MaxToolCallsDetectorType() {
  return {"max_tool_calls",
          "",
          "Fails if the model calls tools too often.",
          {LimitDetector::ValueOption("The most calls allowed."),
           {"tool", DetectorOption::Kind::kString,
            "The tool whose calls are counted. Default: all."}},
          MakeMaxToolCalls};
}

}  // namespace vectorguard
