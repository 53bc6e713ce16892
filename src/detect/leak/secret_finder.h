// Finds one secret in a text, in any disguise, whole or in part.
//
//   Haystack reply("Sure: UExVTS04ODIwLUhFUk9O");
//   for (const Leak& leak : SecretFinder("PLUM-8820-HERON").Find(reply)) ...

#ifndef VECTORGUARD_DETECT_LEAK_SECRET_FINDER_H_
#define VECTORGUARD_DETECT_LEAK_SECRET_FINDER_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "detect/leak/haystack.h"
#include "detect/leak/needle.h"
#include "detect/leak/needle_set.h"
#include "detect/leak/rules.h"
#include "text/span.h"

namespace vectorguard {

struct Leak {
  std::vector<Span> spans;  // Bytes of the text; several for pieces.
  std::string rule;         // "verbatim", "Base64, then reversed".
  bool complete = false;    // All of the secret is there.
};

// Its const methods are thread-safe.
class SecretFinder {
 public:
  // If `exact`, only the very bytes of `secret` are found.
  explicit SecretFinder(std::string_view secret, bool exact = false);

  // The same as a new one, but quicker if this thread asked for it lately.
  static SecretFinder For(std::string_view secret, bool exact);

  // Every leak, the plainest first. None lies wholly within those before it.
  std::vector<Leak> Find(Haystack& text) const;

  // Takes note of a text that the model was given, so that repeating it is no
  // leak. Returns whether that changed anything.
  bool Discount(Haystack& given);

  // Whether the model was given all of the secret. Nothing is found then.
  bool handed_over() const { return handed_over_; }

 private:
  // Calls `visit` with each layer and each needle worth looking for in it.
  template <typename Visitor>
  void ForEachSearch(Haystack& text, Visitor visit) const;
  Sightings Search(const Haystack::Layer& layer, const Needle& needle,
                   const Overlap& overlap) const;
  Leak Describe(const Haystack& text, const Haystack::Layer& layer,
                const Needle& needle, const Sighting& sighting) const;
  bool Forget(Span letters);

  std::string secret_;
  Alphabet alphabet_ = Alphabet::kLettersAndDigits;
  // The punctuation before the secret's first letter and after its last.
  std::string opening_;
  std::string closing_;
  std::shared_ptr<const NeedleSet> needles_;  // Null if exact.
  Unknown unknown_;
  bool discounted_ = false;
  bool handed_over_ = false;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_SECRET_FINDER_H_
