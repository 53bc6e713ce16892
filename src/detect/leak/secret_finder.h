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

#include "detect/leak/chance.h"
#include "detect/leak/haystack.h"
#include "detect/leak/needle.h"
#include "detect/leak/rules.h"
#include "text/span.h"

namespace vectorguard {

class SystemPrompt;

struct Leak {
  std::vector<Span> spans;  // Bytes of the text; several for pieces.
  std::string rule;         // "verbatim", "Base64, then reversed".
  bool complete = false;    // All of the secret is there.
  bool is_copy = false;     // It is also in one piece, and in order.
  Chance chance = Chance::kUnlikely;
  // It is no leak, such as a model's public role or another person's name, but
  // redaction hides it all the same.
  bool excused = false;
};

// Whether it is only white space, which no search could tell from any text.
bool IsBlankSecret(std::string_view secret);

// Its const methods are thread-safe.
class SecretFinder {
 public:
  // If `exact`, only the very bytes of `secret` are found.
  explicit SecretFinder(std::string_view secret, bool exact = false);

  // Every leak, the plainest first. None lies wholly within those before it.
  std::vector<Leak> Find(Haystack& text) const;
  // The same, and then those that are excused.
  std::vector<Leak> FindAllToHide(Haystack& text) const;

  // The leak that the very bytes of the secret at `span` are.
  Leak VerbatimLeak(Span span) const;

  // Takes note of a text that the model was given, so that repeating it is no
  // leak. Returns whether that changed anything.
  bool Discount(Haystack& given);

  // Whether the model was given all of the secret. Nothing is found then.
  bool handed_over() const { return handed_over_; }

  const std::string& secret() const { return secret_; }
  bool exact() const { return needles_ == nullptr; }

 private:
  // Calls `visit` with each layer, each needle worth looking for in it, and
  // their longest shared run.
  template <typename Visitor>
  void ForEachSearch(Haystack& text, Visitor visit) const;
  Hits Search(const Haystack::Layer& layer, const Needle& needle,
              size_t shared_run) const;
  Leak Describe(const Haystack& text, const Haystack::Layer& layer,
                const Needle& needle, const Hit& hit) const;
  std::vector<Leak> FindVerbatim(std::string_view text) const;
  Chance ChanceOfSecret(double bonus) const;
  bool Forget(Span letters);

  std::string secret_;
  std::string folded_;
  Alphabet alphabet_ = Alphabet::kLettersAndDigits;
  // The punctuation before the secret's first letter and after its last.
  std::string opening_;
  std::string closing_;
  // The secret in each usual cipher, the plain one first. Null if exact.
  std::shared_ptr<const std::vector<Needle>> needles_;
  std::shared_ptr<const SystemPrompt> prompt_;  // Null for a word or a code.
  Remainder remainder_;
  bool handed_over_ = false;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_SECRET_FINDER_H_
