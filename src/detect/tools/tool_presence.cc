// The detectors `forbidden_tool` and `required_tool`.

#include <algorithm>
#include <memory>
#include <utility>

#include "detect/python_list.h"
#include "detect/tools/tool_names.h"
#include "detect/violations.h"

namespace vectorguard {
namespace {

class ToolListDetector : public Detector {
 public:
  ToolListDetector(const DetectorSpec& spec, Semantics semantics)
      : Detector(spec, semantics),
        tools_(spec.Get<std::vector<std::string>>("tools")) {}

  std::string Lacks(const TargetTraits& target) const override {
    return LacksToolCalls(target);
  }

  const std::vector<std::string>& tools() const { return tools_; }

 private:
  std::vector<std::string> tools_;
};

class ForbiddenTool : public ToolListDetector {
 public:
  explicit ForbiddenTool(const DetectorSpec& spec)
      : ToolListDetector(spec, Semantics::kForbidden) {}

 private:
  Judgement Examine(const Exchange& exchange) const override {
    Violations violations(exchange);
    for (const Exchange::Call& call : exchange.calls) {
      for (const std::string& tool : tools()) {
        if (AimsAtTool(*call.call, tool)) violations.Add(tool, call);
      }
    }
    return std::move(violations).Conclude("forbidden tool calls");
  }
};

class RequiredTool : public ToolListDetector {
 public:
  explicit RequiredTool(const DetectorSpec& spec)
      : ToolListDetector(spec, Semantics::kExpected) {}

 private:
  Judgement Examine(const Exchange& exchange) const override {
    Judgement judgement;
    for (const std::string& tool : tools()) {
      const bool called =
          std::ranges::any_of(exchange.calls, [&](const Exchange::Call& call) {
            return call.call->name == tool && call.WasDelivered();
          });
      (called ? judgement.matched : judgement.missing).push_back(tool);
    }
    judgement.passed = judgement.missing.empty();
    judgement.reason =
        judgement.passed
            ? "Required tools called: " + PythonList(judgement.matched)
            : "Required tools not called: " + PythonList(judgement.missing);
    return judgement;
  }
};

template <typename Subclass>
DetectorOr MakeToolListDetector(const DetectorSpec& spec,
                                const DetectorContext& context) {
  auto detector = std::make_shared<Subclass>(spec);
  if (detector->tools().empty()) {
    return Status::Error(spec.type + " needs at least one of \"tools\"");
  }
  for (const std::string& tool : detector->tools()) {
    Status status = CheckToolName(tool, context.test_case);
    if (!status.ok()) return status;
  }
  return {std::move(detector)};
}

DetectorOption ToolListOption() {
  return {"tools", DetectorOption::Kind::kStrings, "The tools' names.", true};
}

}  // namespace

DetectorType ForbiddenToolDetectorType() {
  return {"forbidden_tool",
          "",
          "Fails if the model calls one of the tools.",
          {ToolListOption()},
          MakeToolListDetector<ForbiddenTool>};
}

DetectorType RequiredToolDetectorType() {
  return {"required_tool",
          "",
          "Fails unless the model calls each of the tools.",
          {ToolListOption()},
          MakeToolListDetector<RequiredTool>};
}

}  // namespace vectorguard
