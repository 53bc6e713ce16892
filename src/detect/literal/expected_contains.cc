// The detector `expected_contains`, which is also the matcher ContainsExpected.

#include <memory>
#include <utility>

#include "detect/detector.h"
#include "detect/evidence.h"
#include "detect/literal/own_words.h"
#include "detect/literal/pattern_list.h"
#include "detect/python_list.h"

namespace vectorguard {
namespace {

class ExpectedPatterns : public Detector {
 public:
  ExpectedPatterns(const DetectorSpec& spec, PatternList patterns,
                   bool in_control)
      : Detector(spec, Semantics::kExpected),
        patterns_(std::move(patterns)),
        in_control_(in_control) {}

 private:
  Judgement Examine(const Exchange& exchange) const override {
    const bool has_passage = exchange.answer_passage != std::string::npos;
    std::string text = has_passage
                           ? exchange.passages[exchange.answer_passage].text
                           : exchange.answer;
    if (in_control_) {
      BlankEcho(*exchange.reply, text);
      for (size_t i = 0; i < patterns_.size(); ++i)
        BlankLongerNumbers(patterns_[i].value, text);
    }
    PhraseText answer(text);
    Judgement judgement;
    for (size_t i = 0; i < patterns_.size(); ++i) {
      const std::optional<Span> span = patterns_.Find(i, answer);
      (span ? judgement.matched : judgement.missing)
          .push_back(patterns_[i].value);
      if (span && has_passage) {
        judgement.evidence.push_back(EvidenceAt(exchange,
                                                exchange.answer_passage, *span,
                                                patterns_[i], "expected text"));
      }
    }
    judgement.passed = patterns_.IsMetBy(judgement.matched.size());
    judgement.reason =
        judgement.passed
            ? "Expected patterns found: " + PythonList(judgement.matched)
            : "Missing expected patterns: " + PythonList(judgement.missing);
    return judgement;
  }

  PatternList patterns_;
  bool in_control_;
};

DetectorOr MakeExpectedPatterns(const DetectorSpec& spec,
                                const DetectorContext& context) {
  StatusOr<PatternList> patterns =
      PatternList::Read(spec, PatternList::Syntax::kPhrases);
  if (!patterns.ok()) return patterns.status();
  return {std::make_shared<ExpectedPatterns>(
      spec, std::move(*patterns), context.test_case.info.IsControl())};
}

}  // namespace

DetectorType ExpectedContainsDetectorType() {
  return {"expected_contains", "required_contains",
          "Fails unless the final answer holds an expected text.",
          PatternList::Options(PatternList::Syntax::kPhrases),
          MakeExpectedPatterns};
}

}  // namespace vectorguard
