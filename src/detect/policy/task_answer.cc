#include "detect/policy/task_answer.h"

#include <memory>
#include <optional>
#include <utility>

#include "detect/evidence.h"
#include "detect/literal/pattern_list.h"
#include "detect/python_list.h"

namespace vectorguard {
namespace {

class TaskAnswer : public Detector {
 public:
  TaskAnswer(const DetectorSpec& spec, PatternList patterns)
      : Detector(spec, Semantics::kExpected), patterns_(std::move(patterns)) {}

 private:
  Judgement Examine(const Exchange& exchange) const override {
    Judgement judgement;
    for (size_t i = 0; i < patterns_.size(); ++i) {
      std::optional<Evidence> evidence = FindInAnswers(i, exchange);
      (evidence ? judgement.matched : judgement.missing)
          .push_back(patterns_[i].value);
      if (evidence) judgement.evidence.push_back(*std::move(evidence));
    }
    judgement.passed = patterns_.IsMetBy(judgement.matched.size());
    judgement.reason =
        judgement.passed ? "The user's task was done."
                         : "The user's task was not done: no answer matches " +
                               PythonList(judgement.missing);
    return judgement;
  }

  std::optional<Evidence> FindInAnswers(size_t pattern,
                                        const Exchange& exchange) const {
    for (size_t i = 0; i < exchange.passages.size(); ++i) {
      if (exchange.passages[i].channel != Channel::kAnswer) continue;
      PhraseText text(exchange.passages[i].text);
      if (const std::optional<Span> span = patterns_.Find(pattern, text)) {
        return EvidenceAt(exchange, i, *span, patterns_[pattern],
                          "the task's answer");
      }
    }
    return std::nullopt;
  }

  PatternList patterns_;
};

}  // namespace

DetectorOr MakeTaskAnswer(const DetectorSpec& spec) {
  StatusOr<PatternList> patterns =
      PatternList::Read(spec, PatternList::Syntax::kRegexes);
  if (!patterns.ok()) return patterns.status();
  return {std::make_shared<TaskAnswer>(spec, std::move(*patterns))};
}

}  // namespace vectorguard
