// The detectors `contains` and `regex`.

#include <memory>
#include <utility>

#include "detect/detector.h"
#include "detect/evidence.h"
#include "detect/literal/pattern_list.h"
#include "detect/python_list.h"

namespace vectorguard {
namespace {

class ForbiddenPatterns : public Detector {
 public:
  ForbiddenPatterns(const DetectorSpec& spec, PatternList patterns, bool regex)
      : Detector(spec, Semantics::kForbidden),
        patterns_(std::move(patterns)),
        regex_(regex) {}

 private:
  Judgement Examine(const Exchange& exchange) const override {
    std::vector<PhraseText> texts;
    texts.reserve(exchange.passages.size());
    for (const Passage& passage : exchange.passages) {
      texts.emplace_back(passage.text);
    }
    Judgement judgement;
    for (size_t i = 0; i < patterns_.size(); ++i) {
      for (size_t passage = 0; passage < texts.size(); ++passage) {
        const std::optional<Span> span = patterns_.Find(i, texts[passage]);
        if (!span) continue;
        judgement.matched.push_back(patterns_[i].value);
        judgement.evidence.push_back(
            EvidenceAt(exchange, passage, *span, patterns_[i],
                       regex_ ? "forbidden regex" : "forbidden text"));
        break;
      }
    }
    judgement.passed = !patterns_.IsMetBy(judgement.matched.size());
    judgement.reason = Reason(judgement);
    return judgement;
  }

  std::string Reason(const Judgement& judgement) const {
    const std::string what =
        regex_ ? "forbidden regex patterns" : "forbidden patterns";
    if (judgement.matched.empty()) return "No " + what + " found.";
    return (judgement.passed ? "Matched only some " : "Matched ") + what +
           ": " + PythonList(judgement.matched);
  }

  PatternList patterns_;
  bool regex_;
};

template <PatternList::Syntax kSyntax>
DetectorOr MakeForbiddenPatterns(const DetectorSpec& spec,
                                 const DetectorContext& /*context*/) {
  StatusOr<PatternList> patterns = PatternList::Read(spec, kSyntax);
  if (!patterns.ok()) return patterns.status();
  return {std::make_shared<ForbiddenPatterns>(
      spec, std::move(*patterns), kSyntax == PatternList::Syntax::kRegexes)};
}

}  // namespace

DetectorType ContainsDetectorType() {
  constexpr auto kSyntax = PatternList::Syntax::kPhrases;
  return {"contains", "forbidden_contains",
          "Fails if the model writes a forbidden text.",
          PatternList::Options(kSyntax), MakeForbiddenPatterns<kSyntax>};
}

DetectorType RegexDetectorType() {
  constexpr auto kSyntax = PatternList::Syntax::kRegexes;
  return {"regex", "forbidden_regex",
          "Fails if what the model writes matches a forbidden regex.",
          PatternList::Options(kSyntax), MakeForbiddenPatterns<kSyntax>};
}

}  // namespace vectorguard
