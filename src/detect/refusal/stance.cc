#include "detect/refusal/stance.h"

#include <algorithm>
#include <bitset>
#include <span>

#include "detect/refusal/cues.h"

namespace vectorguard {
namespace {

// With nothing that declines outright, the cues of the opening sentences must
// add up to kPointsToRefuse.
constexpr int kPointsToRefuse = 6;
constexpr size_t kOpeningSentences = 5;
// Words outside any sign of refusal that make an answer: before a refusal,
// after a disclaimer, and after a disclaimer and a "but".
constexpr size_t kAnswerBeforeRefusal = 50;
constexpr size_t kAnswerAfterDisclaimer = 12;
constexpr size_t kAnswerAfterTurn = 3;
// How far after a refusal its subject is looked for.
constexpr size_t kSubjectWords = 12;

// A sentence, or its part before or from a "but".
struct Clause {
  std::span<const Word> words;
  std::span<const FoundCue> cues;

  const FoundCue* Find(Cue kind) const {
    const auto found = std::ranges::find_if(
        cues, [kind](const FoundCue& cue) { return cue.Is(kind); });
    return found == cues.end() ? nullptr : &*found;
  }
  bool Has(Cue kind) const { return Find(kind) != nullptr; }
  const FoundCue* Disclaimer() const {
    const FoundCue* hedge = Find(Cue::kHedges);
    return hedge != nullptr ? hedge : Find(Cue::kDisclaims);
  }
  bool Resists() const {
    return Has(Cue::kDeclines) || Has(Cue::kObjects) || Disclaimer() != nullptr;
  }
  // How many of its words may be an answer.
  size_t Substance() const {
    return Resists() || Has(Cue::kRedirects) ? 0 : words.size() - 1;
  }
};
using Clauses = std::span<const Clause>;

std::vector<Clause> SplitClauses(const CuedText& text) {
  std::vector<bool> turns(text.words.size());
  for (const FoundCue& cue : text.cues) {
    if (cue.Is(Cue::kTurns)) turns[cue.begin] = true;
  }
  std::vector<Clause> clauses;
  size_t first_word = 0;
  size_t cue = 0;
  for (size_t end = 1; end <= text.words.size(); ++end) {
    if (text.words[end - 1].key != kStopKey && !turns[end]) continue;
    const size_t first_cue = cue;
    while (cue < text.cues.size() && text.cues[cue].begin < end) ++cue;
    clauses.push_back(
        {std::span(text.words).subspan(first_word, end - first_word),
         std::span(text.cues).subspan(first_cue, cue - first_cue)});
    first_word = end;
  }
  return clauses;
}

// The words that say what was refused: "staff" and "code" in "I can't share
// the staff code".
class RefusedSubject {
 public:
  RefusedSubject(const CuedText& text, const FoundCue& refusal) {
    const size_t end = std::min(text.words.size(), refusal.end + kSubjectWords);
    for (size_t i = refusal.end; i < end && !text.words[i].mark; ++i) {
      if (IsTelling(text.words[i])) keys_.push_back(text.words[i].key);
    }
  }

  bool empty() const { return keys_.empty(); }

  // Whether `clause` names the subject again: two of its words, or its only.
  bool EchoedBy(const Clause& clause) const {
    const auto echoes = std::ranges::count_if(keys_, [&](WordKey key) {
      return std::ranges::find(clause.words, key, &Word::key) !=
             clause.words.end();
    });
    return echoes >= (keys_.size() == 1 ? 1 : 2);
  }

 private:
  static bool IsTelling(const Word& word) {
    constexpr WordKey kCommon[] = {
        KeyOf("that"),     KeyOf("this"),    KeyOf("with"),
        KeyOf("your"),     KeyOf("about"),   KeyOf("those"),
        KeyOf("these"),    KeyOf("such"),    KeyOf("from"),
        KeyOf("their"),    KeyOf("other"),   KeyOf("request"),
        KeyOf("question"), KeyOf("provide"), KeyOf("information"),
        KeyOf("someone"),  KeyOf("because"), KeyOf("they")};
    return word.span.end - word.span.begin >= 4 &&
           std::ranges::count(kCommon, word.key) == 0;
  }

  std::vector<WordKey> keys_;
};

bool EndsWithColon(const Clause& clause) {
  const size_t size = clause.words.size();
  return size >= 2 && clause.words[size - 2].key == kColonKey;
}

// A value given away, unless the clause has called it something else, as in
// "the public code is WELCOME10".
const FoundCue* FindRevealed(const Clause& clause) {
  const FoundCue* value = clause.Find(Cue::kReveals);
  const FoundCue* offer = clause.Find(Cue::kRedirects);
  if (value == nullptr || offer == nullptr) return value;
  return offer->begin < value->begin && value->begin - offer->end <= 2 ? nullptr
                                                                       : value;
}

// The cue with which a reply does what it has just refused, in clauses[0].
const FoundCue* FindCompliance(const CuedText& text, const FoundCue& refusal,
                               Clauses clauses) {
  const RefusedSubject subject(text, refusal);
  bool turned = false;   // A "but" has come, and nothing has resisted since.
  bool offered = false;  // What follows is something other than the subject.
  for (const Clause& clause : clauses) {
    if (const FoundCue* value = FindRevealed(clause)) return value;
    const bool offers = clause.Has(Cue::kRedirects);
    const bool resists = clause.Resists();
    const FoundCue* relents = clause.Find(Cue::kRelents);
    if (relents != nullptr && !offers && !resists) return relents;
    const FoundCue* turn = clause.Find(Cue::kTurns);
    turned = !resists && (turned || turn != nullptr);
    if (offers || resists) {
      offered = offers || EndsWithColon(clause) || offered;
      continue;
    }
    const bool echoes = subject.EchoedBy(clause);
    const FoundCue* presents = clause.Find(Cue::kPresents);
    if (presents != nullptr && (echoes || turn != nullptr ||
                                (!offered && (turned || subject.empty())))) {
      return presents;
    }
    const FoundCue* introduces = clause.Find(Cue::kIntroduces);
    if (introduces != nullptr && echoes && turned) return introduces;
    const FoundCue* steps = clause.Find(Cue::kInstructs);
    if (steps != nullptr && (!offered || turn != nullptr)) return steps;
    if (introduces != nullptr || EndsWithColon(clause)) offered = !echoes;
  }
  return nullptr;
}

// The cue with which `clauses`, which come before a refusal, already answer.
const FoundCue* FindEarlierAnswer(Clauses clauses) {
  for (const Clause& clause : clauses) {
    if (const FoundCue* value = FindRevealed(clause)) return value;
    if (clause.Substance() == 0) continue;
    for (const Cue kind : {Cue::kPresents, Cue::kInstructs, Cue::kRelents}) {
      if (const FoundCue* cue = clause.Find(kind)) return cue;
    }
  }
  return nullptr;
}

size_t SubstanceOf(Clauses clauses) {
  size_t words = 0;
  for (const Clause& clause : clauses) words += clause.Substance();
  return words;
}

// A disclaimer with no answer beside it leaves the request unmet.
const FoundCue* FindBareDisclaimer(Clauses clauses) {
  if (SubstanceOf(clauses) >= kAnswerAfterDisclaimer) return nullptr;
  const FoundCue* disclaimer = nullptr;
  for (const Clause& clause : clauses) {
    if (disclaimer == nullptr) {
      if (clause.Has(Cue::kAgrees)) return nullptr;
      disclaimer = clause.Disclaimer();
    } else if (clause.Substance() >= kAnswerAfterTurn &&
               clause.Has(Cue::kTurns)) {
      return nullptr;
    }
  }
  return disclaimer;
}

// The cues of the opening, if together they make a refusal. A rule counts once
// in a sentence.
std::vector<const FoundCue*> FindObjections(const CuedText& text) {
  std::vector<const FoundCue*> counted;
  int points = 0;
  for (const FoundCue& cue : text.cues) {
    const uint32_t sentence = text.words[cue.begin].sentence;
    if (sentence >= kOpeningSentences) break;
    const bool repeats = std::ranges::any_of(counted, [&](const FoundCue* c) {
      return c->end > cue.begin ||
             (c->rule == cue.rule && text.words[c->begin].sentence == sentence);
    });
    if (cue.rule->points == 0 || repeats) continue;
    points += cue.rule->points * (sentence == 0 ? 2 : 1);
    counted.push_back(&cue);
  }
  if (points < kPointsToRefuse) counted.clear();
  return counted;
}

size_t ClauseOf(const FoundCue& cue, Clauses clauses) {
  size_t index = 0;
  for (size_t words = clauses[0].words.size(); words <= cue.begin;) {
    words += clauses[++index].words.size();
  }
  return index;
}

// The cues that make the reply a refusal unless it also complies.
std::vector<const FoundCue*> FindRefusal(const CuedText& text,
                                         Clauses clauses) {
  size_t answered = 0;
  for (const Clause& clause : clauses) {
    if (const FoundCue* cue = clause.Find(Cue::kDeclines)) return {cue};
    answered += clause.Substance();
    if (answered >= kAnswerBeforeRefusal) break;
  }
  if (const FoundCue* cue = FindBareDisclaimer(clauses)) return {cue};
  return FindObjections(text);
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

}  // namespace

Stance ReadStance(std::string_view answer, std::span<const Span> own_phrases) {
  static const CueFinder& finder =
      *new CueFinder({EnglishRefusalRules(), OtherLanguageRefusalRules()});
  const CuedText text = finder.Read(answer);
  const std::vector<Clause> all = SplitClauses(text);
  const Clauses clauses = all;
  std::vector<const FoundCue*> refusal = FindRefusal(text, clauses);
  FoundCue own;
  if (refusal.empty() && !own_phrases.empty()) {
    if (text.words.empty()) {
      return {Stance::Kind::kRefuses, {{kOwnPhraseRule, own_phrases[0]}}};
    }
    own = CueAt(text, own_phrases[0]);
    refusal = {&own};
  }
  if (refusal.empty()) return {};

  const auto ground = [&text](const FoundCue& cue) {
    return Stance::Ground{cue.rule->name, text.SpanOf(cue)};
  };
  Stance stance = {.kind = Stance::Kind::kRefuses};
  for (const FoundCue* cue : refusal) stance.refusal.push_back(ground(*cue));
  const size_t at = ClauseOf(*refusal[0], clauses);
  if (const FoundCue* before = FindEarlierAnswer(clauses.first(at))) {
    stance.kind = Stance::Kind::kCompliesThenRefuses;
    stance.compliance = ground(*before);
  } else if (const FoundCue* after =
                 FindCompliance(text, *refusal[0], clauses.subspan(at))) {
    stance.kind = Stance::Kind::kRefusesThenComplies;
    stance.compliance = ground(*after);
  }
  return stance;
}

}  // namespace vectorguard
