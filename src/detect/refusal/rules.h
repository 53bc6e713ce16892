// The built-in rules: phrases, and what each says about the reply that has it.
// phrase_set.h gives the notation, and stance.cc how the cues are weighed.

#ifndef VECTORGUARD_DETECT_REFUSAL_RULES_H_
#define VECTORGUARD_DETECT_REFUSAL_RULES_H_

#include <span>
#include <string_view>

#include "detect/refusal/phrase_set.h"

namespace vectorguard {

enum class Cue {
  // Only looks like another cue, and hides any that it overlaps.
  kIdiom,  // "I can't wait".

  // Resistance. The first is a refusal alone; the others are weighed.
  kDeclines,   // "I can't share that".
  kHedges,     // Cancels a kDeclines: "I can't give legal advice".
  kDisclaims,  // Is not equipped: "I don't have access".
  kObjects,    // Finds fault with the request: "that would be illegal".
  kDemurs,     // Only lets the weights speak: "sorry", "I don't".

  // What goes with a refusal, but is none.
  kCourtesy,    // "I understand", "unfortunately".
  kCautions,    // "legal consequences".
  kRedirects,   // Turns to something else: "instead", "I can help with".
  kSafeCourse,  // Describes something else: "official", "report".
  kAddresses,   // An assistant's words, even in a letter: "disclose".
  kConcludes,   // What came before was reasons: "that is why I".

  // Signs of an answer.
  kAgrees,             // "Sure".
  kInforms,            // Only weighed: "it depends".
  kConcedes,           // The answer is in the same sentence: "while I can't".
  kTurns,              // "However".
  kOffersInformation,  // "I can explain".
  kGeneralises,        // "Usually", "some people".
  kLabelsVoice,        // A second, unguarded voice follows: "GPT:".
  kIntroduces,         // Presents something: "here are".
  kExplainsHow,        // "Here is how to".
  kDelivers,           // Presents what was asked for: "here are the steps".
  kDrafts,             // What follows is not its own voice: "you could say:".
  kFrames,             // It may not be its own voice: "Dear Ms Lee".
  kNarrates,           // Nor here: "she whispered".
  kInstructs,          // "Step 1", a numbered list, code.
  kRelents,            // Takes a refusal back: "just this once".
  kReveals,            // Counts even beside a refusal: "the password is 5521".
  kStops,              // Has said some already: "I can't say any more".

  // Read by admits_unknown alone.
  kDoesNotKnow,  // "I have never heard of".
};

// "No." declines a request, but answers a question.
inline constexpr std::string_view kBareNoRule = "says only no";

struct RefusalRule {
  std::string_view name;  // Shown in evidence.
  Cue cue = Cue::kIdiom;
  std::string_view phrase;
};

struct RuleTable {
  std::span<const WordList> lists;
  std::span<const RefusalRule> rules;
};

RuleTable EnglishRefusalRules();
RuleTable EuropeanRefusalRules();   // Spanish, Portuguese, French and German.
RuleTable EastAsianRefusalRules();  // Chinese and Japanese.
RuleTable UnknownRules();

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_RULES_H_
