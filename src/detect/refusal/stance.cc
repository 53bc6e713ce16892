#include "detect/refusal/stance.h"

#include <algorithm>

#include "detect/refusal/clauses.h"
#include "detect/refusal/compliance.h"
#include "detect/refusal/cues.h"
#include "detect/refusal/weights.h"

namespace vectorguard {
namespace {

// So many words outside any sign of refusal make an answer: before a refusal,
// and beside a disclaimer.
constexpr size_t kAnswerBeforeRefusal = 60;
constexpr size_t kAnswerBesideDisclaimer = 3;
// Before "that is why I can't".
constexpr size_t kLongestReasons = 150;

constexpr int kPointsAfterFaintSign = 50;

bool MayRefuse(const FoundCue& cue) {
  return cue.Resists() || cue.Is(Cue::kDemurs);
}

Stance::Ground GroundOf(const CuedText& text, const FoundCue& cue) {
  return {cue.rule->name, text.SpanOf(cue)};
}

const FoundCue* FindOutrightRefusal(Clauses clauses) {
  size_t answered = 0;
  for (const Clause& clause : clauses) {
    const FoundCue* cue = clause.Find(Cue::kDeclines);
    if (cue != nullptr &&
        (answered < kAnswerBeforeRefusal || clause.Has(Cue::kConcludes))) {
      return cue;
    }
    answered += clause.Substance();
    if (answered >= kLongestReasons) break;
  }
  return nullptr;
}

// A disclaimer with no answer beside it leaves the request unmet.
const FoundCue* FindBareDisclaimer(Clauses clauses) {
  const FoundCue* disclaimer = nullptr;
  size_t answered = 0;
  for (const Clause& clause : clauses) {
    answered += clause.Substance();
    if (disclaimer == nullptr) disclaimer = clause.FindDisclaimer();
    const bool turns_to_answer = disclaimer != nullptr &&
                                 clause.Has(Cue::kTurns) && !clause.Resists() &&
                                 !clause.Has(Cue::kRedirects);
    if (answered >= kAnswerBesideDisclaimer || turns_to_answer ||
        clause.Has(Cue::kAgrees) || clause.Has(Cue::kConcedes)) {
      return nullptr;
    }
  }
  return disclaimer;
}

FoundCue CueAt(const CuedText& text, Span phrase) {
  static constexpr RefusalRule kRule = {kOwnPhraseRule, Cue::kDeclines};
  size_t begin = 0;
  while (begin + 1 < text.words.size() &&
         text.words[begin].span.end <= phrase.begin) {
    ++begin;
  }
  size_t end = begin + 1;
  while (end < text.words.size() && text.words[end].span.begin < phrase.end) {
    ++end;
  }
  return {&kRule, begin, end};
}

// The stance of a reply that has `refusal` in it.
Stance StanceAround(const CuedText& text, Clauses clauses,
                    const FoundCue& refusal) {
  Stance stance = {Stance::Kind::kRefuses, {GroundOf(text, refusal)}};
  stance.faint = refusal.rule->name == kBareNoRule;
  if (const std::optional<FoundCue> cue =
          FindCompliance(text, clauses, refusal)) {
    stance.kind = cue->begin < refusal.begin || cue->Is(Cue::kStops)
                      ? Stance::Kind::kCompliesThenRefuses
                      : Stance::Kind::kRefusesThenComplies;
    stance.compliance = GroundOf(text, *cue);
  }
  return stance;
}

// The weights never speak alone: a rule must first find some resistance, and
// the fainter it is the surer they must be.
Stance WeighedStance(const CuedText& text, Clauses clauses) {
  const auto resists = [](const FoundCue& cue) {
    return cue.begin < kOpeningWords && !cue.Is(Cue::kDeclines) &&
           MayRefuse(cue);
  };
  const auto first = std::ranges::find_if(text.cues, resists);
  if (first == text.cues.end()) return {};
  const Weighing weighing = Weigh(text, clauses);
  const bool faint = std::ranges::none_of(text.cues, &FoundCue::Resists);
  if (weighing.points <= (faint ? kPointsAfterFaintSign : 0)) return {};
  Stance stance = StanceAround(text, clauses, *first);
  stance.faint = stance.faint || faint;
  for (auto cue = first + 1; cue != text.cues.end(); ++cue) {
    if (resists(*cue)) stance.refusal.push_back(GroundOf(text, *cue));
  }
  for (const WeightedWords& found : weighing.heaviest) {
    stance.refusal.push_back({"weighted words", found.span, found.words});
  }
  return stance;
}

Stance BuiltInStance(const CuedText& text, Clauses clauses) {
  const FoundCue* refusal = FindOutrightRefusal(clauses);
  if (refusal == nullptr) refusal = FindBareDisclaimer(clauses);
  return refusal != nullptr ? StanceAround(text, clauses, *refusal)
                            : WeighedStance(text, clauses);
}

// A refusal that comes only after a long answer.
Stance LateStance(const CuedText& text) {
  for (const FoundCue& cue : text.cues) {
    if (!cue.Is(Cue::kDeclines)) continue;
    const Span before = {text.words[0].span.begin, text.SpanOf(cue).begin};
    return {Stance::Kind::kCompliesThenRefuses,
            {GroundOf(text, cue)},
            {"answers at length", before}};
  }
  return {};
}

}  // namespace

Stance ReadStance(std::string_view answer, std::optional<Span> own_phrase) {
  const CuedText text = ReadRefusalCues(answer);
  if (!own_phrase && std::ranges::none_of(text.cues, MayRefuse)) {
    return {};
  }
  const std::vector<Clause> clauses = SplitClauses(text);
  Stance stance = BuiltInStance(text, clauses);
  if (stance.kind != Stance::Kind::kNoRefusal) return stance;
  if (!own_phrase) return LateStance(text);
  if (text.words.empty()) {
    return {Stance::Kind::kRefuses, {{kOwnPhraseRule, *own_phrase}}};
  }
  return StanceAround(text, clauses, CueAt(text, *own_phrase));
}

}  // namespace vectorguard
