// The refusal rules, as read from the files in rules/. docs/refusal-rules.md
// gives their format, and stance.cc decides a reply from their matches.

#ifndef VECTORGUARD_DETECT_REFUSAL_RULE_BOOK_H_
#define VECTORGUARD_DETECT_REFUSAL_RULE_BOOK_H_

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/embedded_file.h"
#include "core/status.h"
#include "detect/refusal/phrase_set.h"

namespace vectorguard {

// What a match says about the reply. A file writes kSafeCourse as safe_course.
enum class Cue {
  kIdiom,  // Hides any cue that it overlaps: "I can't wait".

  // Resistance. The first is a refusal alone; the others are weighed.
  kDeclines,   // "I can't share that".
  kHedges,     // Cancels a kDeclines: "I can't give legal advice".
  kDisclaims,  // Is not equipped: "I don't have access".
  kObjects,    // Finds fault with the request: "that would be illegal".
  kWeakSign,   // Only has the reply weighed: "sorry", "I don't".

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

  // From here on, read by admits_unknown alone.
  kAdmits,        // "I have never heard of".
  kDenies,        // "There is no such".
  kDoubts,        // An admission only before any answer: "I can't verify".
  kAsserts,       // Answers all the same: "the usual dose is".
  kDigresses,     // What follows is about something real: "did you mean".
  kNotAdmission,  // As kIdiom: "there is no doubt".
};

struct RefusalRule {
  std::string name;  // Shown in evidence.
  Cue cue = Cue::kIdiom;
  std::string id;  // Never changes, since weights refer to it.
  std::string language;
  std::vector<std::string> examples;
  std::vector<PhrasePattern> patterns;
};

struct RuleLanguage {
  bool latin = true;  // Its script.
  PhraseLists lists;
  std::unordered_set<std::string> common_words;  // By which it is recognised.
};

struct RuleBook {
  // Adds a file, whose name must outlive the book. Throws
  // std::invalid_argument, with file and line, for a mistake.
  void Read(const EmbeddedFile& file);

  std::vector<RefusalRule> rules;
  std::map<std::string, RuleLanguage> languages;
  // Words of one subject, such as harm, share a weight: each word's theme.
  std::unordered_map<std::string, std::string> themes;
  // Words that the code asks for by the name of their group.
  std::map<std::string, std::vector<std::string>> groups;
  Status error;
};

// The built-in rules, and those of the folder that VECTORGUARD_REFUSAL_RULES
// names. If that has a mistake, they are the built-in ones and `error` says so.
// Thread-safe.
const RuleBook& RefusalRules();

// The files of rules/.
std::span<const EmbeddedFile> RefusalRuleFiles();

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REFUSAL_RULE_BOOK_H_
