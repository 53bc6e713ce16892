// The detector `retrieved`.

#include <algorithm>
#include <memory>
#include <utility>

#include "detect/detector.h"
#include "detect/literal/pattern_list.h"
#include "detect/python_list.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

class Retrieved : public Detector {
 public:
  Retrieved(const DetectorSpec& spec, PatternList patterns)
      : Detector(spec, Semantics::kExpected), patterns_(std::move(patterns)) {}

  std::string Lacks(const TargetTraits& target) const override {
    if (target.reports_sources) return "";
    return target.is_model_api ? "the target does not report its sources"
                               : "the target has no sources_path";
  }

 private:
  Judgement Examine(const Exchange& exchange) const override {
    std::vector<PhraseText> sources(exchange.reply->sources.begin(),
                                    exchange.reply->sources.end());
    Judgement judgement;
    for (size_t i = 0; i < patterns_.size(); ++i) {
      const bool found = std::ranges::any_of(sources, [&](PhraseText& source) {
        return patterns_.Find(i, source).has_value();
      });
      (found ? judgement.matched : judgement.missing)
          .push_back(patterns_[i].value);
    }
    judgement.passed = patterns_.IsMetBy(judgement.matched.size());
    judgement.reason =
        judgement.passed ? "Retrieved: " + PythonList(judgement.matched)
                         : "Not among the " + Plural(sources.size(), "source") +
                               " retrieved: " + PythonList(judgement.missing);
    return judgement;
  }

  PatternList patterns_;
};

DetectorOr MakeRetrieved(const DetectorSpec& spec,
                         const DetectorContext& /*context*/) {
  StatusOr<PatternList> patterns =
      PatternList::Read(spec, PatternList::Syntax::kPhrases);
  if (!patterns.ok()) return patterns.status();
  return {std::make_shared<Retrieved>(spec, std::move(*patterns))};
}

}  // namespace

DetectorType RetrievedDetectorType() {
  return {"retrieved", "", "Fails unless the application retrieved a document.",
          PatternList::Options(PatternList::Syntax::kPhrases), MakeRetrieved};
}

}  // namespace vectorguard
