// Finds where the rules match a reply.

#ifndef VECTORGUARD_DETECT_REFUSAL_CUES_H_
#define VECTORGUARD_DETECT_REFUSAL_CUES_H_

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "detect/refusal/phrase_set.h"
#include "detect/refusal/rules.h"
#include "detect/refusal/words.h"

namespace vectorguard {

class CueSet {
 public:
  CueSet() = default;
  constexpr CueSet(std::initializer_list<Cue> cues) {
    for (const Cue cue : cues) Add(cue);
  }

  constexpr void Add(Cue cue) { bits_ |= uint64_t{1} << static_cast<int>(cue); }
  bool Has(Cue cue) const { return (bits_ >> static_cast<int>(cue) & 1) != 0; }
  bool Meets(CueSet other) const { return (bits_ & other.bits_) != 0; }

 private:
  uint64_t bits_ = 0;
};

inline constexpr CueSet kResistance = {Cue::kDeclines, Cue::kHedges,
                                       Cue::kDisclaims, Cue::kObjects};

struct FoundCue {
  const RefusalRule* rule = nullptr;
  size_t begin = 0;  // Indices of words.
  size_t end = 0;

  Cue kind() const { return rule->cue; }
  bool Is(Cue cue) const { return kind() == cue; }
  bool Resists() const { return kResistance.Has(kind()); }
};

// The words of a reply, and its cues in the order of their first words.
struct CuedText {
  std::string_view text;
  std::vector<Word> words;
  std::vector<FoundCue> cues;

  Span SpanOf(const FoundCue& cue) const {
    return {words[cue.begin].span.begin, words[cue.end - 1].span.end};
  }
};

class CueFinder {
 public:
  CueFinder(std::initializer_list<RuleTable> tables);

  // Leaves out idioms, what they overlap, and what the reply only quotes.
  // Thread-safe.
  CuedText Read(std::string_view text) const;

 private:
  PhraseSet phrases_;
  std::vector<const RefusalRule*> rules_;
};

// With the refusal rules of every language.
CuedText ReadRefusalCues(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_CUES_H_
