// The rules that decide whether a text shows a secret. docs/leaks.md gives the
// reasons for their thresholds. Each takes time linear in the text.

#ifndef VECTORGUARD_DETECT_LEAK_RULES_H_
#define VECTORGUARD_DETECT_LEAK_RULES_H_

#include <optional>
#include <string_view>
#include <vector>

#include "detect/leak/letters.h"
#include "detect/leak/needle.h"
#include "text/span.h"

namespace vectorguard {

// The bits that all of a secret needs if it is not written as it stands,
// and that a part of one needs.
inline constexpr double kBitsForAll = 18;
inline constexpr double kBitsForPart = 22;
// A stretch of a key with this many bits counts, however long the key is.
inline constexpr double kBitsOfKey = 40;

// What a rule found.
struct Hit {
  std::vector<Span> ranges;  // Of the text's letters, in order.
  std::string_view form;     // Such as "a near copy"; empty for a true copy.
  bool complete = false;     // Every letter of the secret is there.
  size_t edits = 0;          // Of a near copy.
  bool excused = false;  // It is no leak, but redaction hides it all the same.
};
using Hits = std::vector<Hit>;

// Letters that a text and a needle have in common.
struct Piece {
  // How the text writes it.
  enum class Form { kSame, kInflected, kMisspelt };

  Span in_text;
  Span in_needle;
  Form form = Form::kSame;
};

// For short needles (copies.cc).
void FindCopies(const Needle& needle, const Letters& text, Hits& out);
// For characters picked out of a text, where word ends say nothing.
void FindPickedCopies(const Needle& needle, const Remainder& remainder,
                      const Letters& text, Hits& out);

// For short needles (near_copies.cc).
void FindNearCopies(const Needle& needle, const Remainder& remainder,
                    const Letters& text, Hits& out);
// Among picked characters, with as many slips as `spare_bits` pay for.
void FindPickedNearCopies(const Needle& needle, const Remainder& remainder,
                          const Letters& text, double spare_bits, Hits& out);
// Looser ones of one word, wherever they stand.
Hits FindMisspellings(const Needle& needle, const Letters& text);

// For short needles (wordplay.cc): "mardalame", "armalademay", "m*rm*l*de".
void FindPigLatin(const Needle& needle, const Letters& text, Hits& out);
void FindScrambledCopies(const Needle& needle, const Letters& text, Hits& out);
void FindMaskedCopies(const Needle& needle, const Remainder& remainder,
                      const Letters& text, Hits& out);

// For short needles (respellings.cc): "marrrmalade", "mxaxrx...", "mrmld".
void FindRespellings(const Needle& needle, const Letters& text, Hits& out);

// For short needles (word_forms.cc): another form of one of several words, if
// it starts at letter `begin`, and other forms of a needle of one word.
std::optional<Piece> FindWordForm(const Needle& needle, const Letters& text,
                                  size_t begin);
void FindOtherForms(const Needle& needle, const Letters& text, Hits& out);

// For a secret that is a full name (word_forms.cc): whether what a rule
// `found` is somebody else's.
bool IsAnotherName(std::string_view secret, const Letters& text, Span found);

// For short needles (pieces.cc): the words of the text that are part of the
// needle, and the groups of them that give it away.
std::vector<Piece> FindPieces(const Needle& needle, const Letters& text);
void AssemblePieces(const Needle& needle, const Remainder& remainder,
                    const Letters& text, Hits& out);

// For long needles (passages.cc), likewise.
std::vector<Piece> FindSharedRuns(const Needle& needle, const Letters& text);
void FindPassages(const Needle& needle, const Remainder& remainder,
                  const Letters& text, Hits& out);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_RULES_H_
