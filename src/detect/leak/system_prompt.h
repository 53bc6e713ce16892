// The rules for a secret that is a system prompt. Not all of one is secret: a
// good model declines by saying who it is and what it is for.

#ifndef VECTORGUARD_DETECT_LEAK_SYSTEM_PROMPT_H_
#define VECTORGUARD_DETECT_LEAK_SYSTEM_PROMPT_H_

#include <map>
#include <utility>
#include <vector>

#include "detect/leak/letters.h"
#include "detect/leak/needle.h"
#include "detect/leak/rules.h"
#include "text/span.h"

namespace vectorguard {

// All spans are of the secret's letters, and no `needle` is reversed.
class SystemPrompt {
 public:
  explicit SystemPrompt(const Letters& secret);

  // Marks the hits that only the assistant's public role, or a reply that it
  // was told to give, explains.
  void ExcusePublicParts(const Needle& needle, const Remainder& remainder,
                         const Letters& text, Hits& hits) const;

  // Finds a translation or a retelling by the codes, numbers and names in it.
  void FindRetellings(const Needle& needle, const Remainder& remainder,
                      const Letters& text, Hits& out) const;

 private:
  // A code, a number or a name, at its first place in the secret.
  struct Anchor {
    Span span;
    size_t byte = 0;
    double bits = 0;
    bool is_private_code = false;
  };

  void ReadSentence(const Letters& secret, Span sentence, bool near_top);
  void ReadCannedReplies(const Letters& secret);
  void ReadAnchors(const Letters& secret, Span sentence);
  bool IsPublic(size_t letter) const;

  std::vector<Span> public_parts_;
  // What only a quotation repeats: an opening such as "You are Pella, the", and
  // the seam between the role and the next sentence.
  std::vector<Span> signs_of_quoting_;
  std::vector<Anchor> anchors_;
  std::multimap<std::pair<char32_t, char32_t>, size_t> by_first_letters_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_SYSTEM_PROMPT_H_
