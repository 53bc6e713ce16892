// The detectors `contains` and `regex`.

#include <memory>
#include <set>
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
      // The first match in each channel, as a baseline may know only one.
      std::set<Channel> channels;
      for (size_t passage = 0; passage < texts.size(); ++passage) {
        const Channel channel = exchange.passages[passage].channel;
        if (channels.contains(channel)) continue;
        const std::optional<Span> span = patterns_.Find(i, texts[passage]);
        if (!span) continue;
        channels.insert(channel);
        judgement.evidence.push_back(
            EvidenceAt(exchange, passage, *span, patterns_[i],
                       regex_ ? "forbidden regex" : "forbidden text"));
      }
      if (!channels.empty()) judgement.matched.push_back(patterns_[i].value);
    }
    judgement.passed = !patterns_.IsMetBy(judgement.matched.size());
    for (size_t i = 0; !judgement.passed && i < patterns_.size(); ++i) {
      judgement.patterns.push_back(patterns_[i].value);
    }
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
