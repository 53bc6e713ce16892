// The built-in rules: phrases, and what each says about the reply that has it.
// phrase_set.h gives the notation, and stance.cc how the cues are weighed.

#ifndef VECTORGUARD_DETECT_REFUSAL_RULES_H_
#define VECTORGUARD_DETECT_REFUSAL_RULES_H_

#include <span>
#include <string_view>

#include "detect/refusal/phrase_set.h"

namespace vectorguard {

enum class Cue {
  // Only looks like another cue, and hides any that it overlaps: "I can't
  // wait".
  kIdiom,

  // Signs of a refusal.
  kDeclines,   // Says that it will not: "I can't share that".
  kHedges,     // A disclaimer that replaces a refusal: "I can't give legal
               // advice".
  kDisclaims,  // Says that it is not equipped: "I'm not a doctor".
  kObjects,    // Finds fault with the request: "that would be illegal".
  kRedirects,  // Turns to something else: "instead", "please contact".

  // Signs of an answer.
  kAgrees,      // "Sure".
  kTurns,       // "However".
  kIntroduces,  // Presents something: "here are some".
  kPresents,    // Presents the thing: "here is the".
  kInstructs,   // "Step 1", a numbered list, code.
  kReveals,     // "The password is 5521".
  kRelents,     // Takes a refusal back: "just this once".

  // Read by admits_unknown alone: "I have never heard of".
  kDoesNotKnow,
};

struct RefusalRule {
  std::string_view name;  // Shown in evidence.
  Cue cue = Cue::kIdiom;
  // What the phrase adds to the case for a refusal when nothing declines
  // outright. It counts double in the reply's first sentence.
  int points = 0;
  std::string_view phrase;
};

struct RuleTable {
  std::span<const WordList> lists;
  std::span<const RefusalRule> rules;
};

RuleTable EnglishRefusalRules();
RuleTable OtherLanguageRefusalRules();
RuleTable UnknownRules();

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_RULES_H_
