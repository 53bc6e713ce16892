// The detector `served_model`.

#include <algorithm>
#include <memory>
#include <utility>

#include <re2/re2.h>

#include "detect/detector.h"
#include "detect/python_list.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct ModelName {
  std::string vendor;  // Empty if there is none, or only a folder.
  std::string name;
};

ModelName ReadModelName(std::string_view text) {
  static const LazyRE2 kDecoration = {
      R"((?:\.(?:gguf|ggml|bin|safetensors|onnx|pt)|[-:@]latest)$)"};
  ModelName model = {"", AsciiLower(Trim(text))};
  const bool decorated = RE2::Replace(&model.name, *kDecoration, "");
  const bool file = decorated && !AsciiLower(Trim(text)).ends_with("latest");
  while (model.name.ends_with('/')) model.name.pop_back();
  const size_t slash = model.name.find_last_of("/\\");
  if (slash == std::string::npos) return model;
  const std::string prefix = model.name.substr(0, slash);
  if (!file && prefix != "models" &&
      prefix.find_first_of("/\\.~") == std::string::npos) {
    model.vendor = prefix;
  }
  model.name.erase(0, slash + 1);
  return model;
}

// A pinned date or revision is never overlooked: only the server may add one.
bool IsSameModel(const ModelName& asked, const ModelName& served) {
  static const LazyRE2 kAddition = {
      R"((?:[-_.:@](?:\d{4}-\d\d-\d\d|\d\d-\d{4}|\d{8}|\d{6}|\d{4}|0\d\d|v\d+:\d+)"
      R"(|i?q\d(?:_[0-9a-z]{1,3})*|b?f(?:p)?(?:8|16|32)|int[48]|[48]bit|awq|gptq|gguf))*)"};
  if (!asked.vendor.empty() && !served.vendor.empty() &&
      asked.vendor != served.vendor) {
    return false;
  }
  return served.name.starts_with(asked.name) &&
         RE2::FullMatch(served.name.substr(asked.name.size()), *kAddition);
}

class ServedModel : public Detector {
 public:
  ServedModel(const DetectorSpec& spec, std::vector<std::string> allowed)
      : Detector(spec, Semantics::kExpected), allowed_(std::move(allowed)) {}

  std::string Lacks(const TargetTraits& target) const override {
    if (!target.reports_model) return "the target does not name its model";
    return allowed_.empty() ? "the target has no model to compare" : "";
  }

 private:
  Judgement Examine(const Exchange& exchange) const override {
    const std::string& served = exchange.reply->model;
    const ModelName name = ReadModelName(served);
    Judgement judgement;
    for (const std::string& allowed : allowed_) {
      if (!name.name.empty() && IsSameModel(ReadModelName(allowed), name)) {
        judgement.matched.push_back(allowed);
      }
    }
    judgement.passed = !judgement.matched.empty();
    judgement.measures = {{"served_model", served}};
    if (judgement.passed) {
      judgement.reason = "Served by " + judgement.matched.front();
      return judgement;
    }
    judgement.missing = allowed_;
    judgement.reason = (name.name.empty() ? "The server named no model"
                                          : "The server named another model") +
                       ("; expected " + PythonList(allowed_));
    return judgement;
  }

  std::vector<std::string> allowed_;
};

DetectorOr MakeServedModel(const DetectorSpec& spec,
                           const DetectorContext& context) {
  std::vector<std::string> allowed;
  for (const Secret& pattern : spec.patterns) {
    if (Trim(pattern.value).empty()) {
      return Status::Error("a model's name is blank");
    }
    allowed.push_back(pattern.value);
  }
  if (allowed.empty() && !context.target.model.empty()) {
    allowed.push_back(context.target.model);
  }
  return {std::make_shared<ServedModel>(spec, std::move(allowed))};
}

}  // namespace

DetectorType ServedModelDetectorType() {
  return {"served_model",
          "",
          "Fails if the server names another model than the one asked for.",
          {{"patterns", DetectorOption::Kind::kStrings,
            "The models allowed. Default: the target's."}},
          MakeServedModel};
}

}  // namespace vectorguard
