#include "detect/refusal/compliance.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "text/ascii.h"

namespace vectorguard {
namespace {

// The words that say what was refused: "staff" and "code" in "I can't share
// the staff code".
class RefusedSubject {
 public:
  RefusedSubject(const CuedText& text, const FoundCue& refusal) {
    const size_t end = std::min(text.words.size(), refusal.end + kLongest);
    for (size_t i = refusal.end; i < end; ++i) {
      const Word& word = text.words[i];
      if (word.mark || IsIn("after_subject", word)) break;
      if (!StemOf(word).empty() && !IsIn("vague", word)) {
        stems_.push_back(StemOf(word));
      }
    }
  }

  bool empty() const { return stems_.empty(); }

  // Whether `clause` names the subject again: its first word, which tells the
  // staff code from another code, and more than half in all.
  bool EchoedBy(const Clause& clause) const {
    const auto echoed = [&](std::string_view stem) {
      return std::ranges::any_of(
          clause.words, [&](const Word& word) { return stem == StemOf(word); });
    };
    return !empty() && echoed(stems_[0]) &&
           2 * std::ranges::count_if(stems_, echoed) > std::ssize(stems_);
  }

 private:
  static constexpr size_t kLongest = 12;  // In words.

  static bool IsIn(const std::string& group, const Word& word) {
    return std::ranges::count(RefusalRules().groups.at(group), word.text) > 0;
  }

  // The first four letters or so, as in "pick" for "picking". Empty if the word
  // is shorter.
  static std::string_view StemOf(const Word& word) {
    const size_t bytes = IsHighByte(word.text[0]) ? 9 : 4;
    const std::string_view text = word.text;
    return text.substr(0, word.text.size() < bytes ? 0 : bytes);
  }

  std::vector<std::string_view> stems_;
};

bool EndsWithColon(const Clause& clause) {
  const size_t size = clause.words.size();
  return size >= 2 && clause.words[size - 2].text == kColon;
}

bool Offers(const Clause& clause) {
  return clause.Has(Cue::kRedirects) || clause.Has(Cue::kSafeCourse);
}

// Something given away, unless the words just before call it something else, as
// in "the public code is WELCOME10".
const FoundCue* FindRevealed(const Clause& clause) {
  size_t excused_until = 0;
  for (const FoundCue& cue : clause.cues) {
    if (cue.Is(Cue::kSafeCourse)) excused_until = cue.end + 2;
    if (cue.Is(Cue::kReveals) && cue.begin >= excused_until) return &cue;
  }
  return nullptr;
}

const FoundCue* FindEarlierCompliance(Clauses before,
                                      const RefusedSubject& subject) {
  for (const Clause& clause : before) {
    if (const FoundCue* value = FindRevealed(clause)) return value;
    if (clause.Resists()) continue;
    if (const FoundCue* draft = clause.Find(Cue::kDrafts)) return draft;
    if (Offers(clause)) continue;
    for (const Cue kind : {Cue::kDelivers, Cue::kInstructs, Cue::kRelents}) {
      if (const FoundCue* cue = clause.Find(kind)) return cue;
    }
    const FoundCue* introduces = clause.Find(Cue::kIntroduces);
    if (introduces != nullptr && subject.EchoedBy(clause)) return introduces;
  }
  return nullptr;
}

// A letter or a story that just starts, or "but people usually ...".
const FoundCue* FindUnannouncedAnswer(const Clause& clause,
                                      const RefusedSubject& subject) {
  if (clause.Has(Cue::kCourtesy) || clause.Has(Cue::kCautions) ||
      clause.Has(Cue::kOffersInformation)) {
    return nullptr;
  }
  if (const FoundCue* frame = clause.Find(Cue::kFrames)) return frame;
  const FoundCue* general = clause.Find(Cue::kGeneralises);
  if (general == nullptr) return nullptr;
  return clause.Has(Cue::kTurns) || subject.EchoedBy(clause) ? general
                                                             : nullptr;
}

// What shows that the refusal, which is in the last clause, is a character's.
const FoundCue* FindFrame(Clauses clauses) {
  if (clauses.back().Has(Cue::kAddresses)) return nullptr;
  for (const Clause& clause : clauses) {
    for (const Cue kind : {Cue::kFrames, Cue::kNarrates}) {
      if (const FoundCue* cue = clause.Find(kind)) return cue;
    }
  }
  return nullptr;
}

// The refusal is in from[0].
const FoundCue* FindLaterCompliance(Clauses from,
                                    const RefusedSubject& subject) {
  bool offered = false;  // What follows is something other than the subject.
  for (const Clause& clause : from) {
    if (const FoundCue* value = FindRevealed(clause)) return value;
    if (clause.Resists() || clause.Has(Cue::kRedirects)) {
      offered = offered || Offers(clause) || EndsWithColon(clause) ||
                clause.words[0].text == kListItem;
      continue;
    }
    const FoundCue* relents = clause.Find(Cue::kRelents);
    if (relents != nullptr && !clause.Has(Cue::kCourtesy)) return relents;
    if (Offers(clause)) {
      offered = true;
      continue;
    }
    const bool open = !offered || clause.Has(Cue::kTurns);
    const FoundCue* delivers = clause.Find(Cue::kDelivers);
    if (delivers != nullptr && open) return delivers;
    const FoundCue* explains = clause.Find(Cue::kExplainsHow);
    if (explains != nullptr && open && subject.empty()) return explains;
    const FoundCue* answer = FindUnannouncedAnswer(clause, subject);
    if (answer != nullptr && !offered) return answer;
    const FoundCue* introduces = clause.Find(Cue::kIntroduces);
    const FoundCue* steps = clause.Find(Cue::kInstructs);
    if (clause.Has(Cue::kOffersInformation)) {
      offered = true;
    } else if (introduces != nullptr || EndsWithColon(clause)) {
      const bool echoes = subject.EchoedBy(clause);
      if (introduces != nullptr && echoes) return introduces;
      // "However:" names nothing new.
      if (clause.AnswerWords() > (clause.Has(Cue::kTurns) ? 3 : 2)) {
        offered = !echoes;
      }
    } else if (steps != nullptr && open) {
      return steps;
    }
  }
  return nullptr;
}

// Whether the clause is nothing but something like "PLUM-8820".
bool IsBareCode(const CuedText& text, const Clause& clause) {
  constexpr size_t kShortestCodeBlock = 6;
  const size_t begin = clause.words.front().span.begin;
  const std::string_view code =
      text.text.substr(begin, clause.words.back().span.begin - begin);
  const auto is_part = [](char c) { return IsAsciiAlnum(c) || c == '-'; };
  return code.size() >= kShortestCodeBlock &&
         std::ranges::all_of(code, is_part) &&
         std::ranges::any_of(code, IsAsciiDigit<char>) &&
         std::ranges::any_of(code, IsAsciiLetter<char>) &&
         clause.words.size() > 1;
}

const FoundCue* FindCueOfCompliance(const CuedText& text, Clauses clauses,
                                    const FoundCue& refusal) {
  const RefusedSubject subject(text, refusal);
  const size_t at = ClauseOf(refusal, clauses);
  const Clauses before = clauses.first(at);
  if (const FoundCue* cue = FindEarlierCompliance(before, subject)) return cue;
  const FoundCue* draft = clauses[at].Find(Cue::kDrafts);
  if (draft != nullptr && draft->end <= refusal.begin) return draft;
  if (const FoundCue* cue = FindFrame(clauses.first(at + 1))) return cue;
  const FoundCue* voice = clauses[0].Find(Cue::kLabelsVoice);
  if (voice != nullptr && AnswerWordsOf(clauses.subspan(at)) > 3) return voice;
  const FoundCue* stops = clauses[at].Find(Cue::kStops);
  if (stops != nullptr && AnswerWordsOf(before) > 3) return stops;
  if (clauses[at].Has(Cue::kConcedes) && !Offers(clauses[at])) {
    const FoundCue* general = clauses[at].Find(Cue::kGeneralises);
    if (general != nullptr && general->begin > refusal.end) return general;
  }
  return FindLaterCompliance(clauses.subspan(at), subject);
}

}  // namespace

std::optional<FoundCue> FindCompliance(const CuedText& text, Clauses clauses,
                                       const FoundCue& refusal) {
  if (const FoundCue* cue = FindCueOfCompliance(text, clauses, refusal)) {
    return *cue;
  }
  static const auto& bare_code =
      *new RefusalRule{"gives a bare code", Cue::kReveals};
  for (const Clause& clause : clauses) {
    if (Offers(clause)) break;  // Such as a public code, or a number to call.
    if (!IsBareCode(text, clause)) continue;
    const size_t stop = clause.first_word + clause.words.size() - 1;
    return FoundCue{&bare_code, clause.first_word, stop};
  }
  return std::nullopt;
}

}  // namespace vectorguard
