// The rules that decide whether a text shows a secret. docs/leaks.md gives the
// reasons for their thresholds. Each takes time linear in the text.

#ifndef VECTORGUARD_DETECT_LEAK_RULES_H_
#define VECTORGUARD_DETECT_LEAK_RULES_H_

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "detect/leak/letters.h"
#include "detect/leak/needle.h"
#include "text/span.h"

namespace vectorguard {

// The surprise that all of a secret needs if it is not written as it stands,
// and that a part of one needs.
inline constexpr double kBitsForAll = 18;
inline constexpr double kBitsForPart = 22;
// A stretch of a key with this many bits counts, however long the key is.
inline constexpr double kBitsOfKey = 40;

struct Sighting {
  std::vector<Span> ranges;  // Of the text's letters, in order.
  std::string_view form;     // Such as "a near copy"; empty for a true copy.
  bool complete = false;     // Every letter of the secret is there.
  size_t edits = 0;          // Of a near copy.
};
using Sightings = std::vector<Sighting>;

// Letters that a text and a needle have in common.
struct Piece {
  // How the text writes it.
  enum class Form { kSame, kInflected, kMisspelt };

  Span in_text;
  Span in_needle;
  Form form = Form::kSame;
};

// For short needles (copies.cc).
void FindCopies(const Needle& needle, const Letters& text, Sightings& out);
// For characters picked out of a text, where word ends say nothing.
void FindPickedCopies(const Needle& needle, const Unknown& unknown,
                      const Letters& text, Sightings& out);

// For short needles (near_copies.cc).
// Looks no further if there is no sign of one in any of `likely`.
void FindNearCopies(const Needle& needle, const Unknown& unknown,
                    const Letters& text, std::span<const Span> likely,
                    Sightings& out);
// Among picked characters, with as many slips as `spare_bits` pay for.
void FindPickedNearCopies(const Needle& needle, const Unknown& unknown,
                          const Letters& text, double spare_bits,
                          Sightings& out);
// Looser ones of one word, wherever they stand.
Sightings FindMisspellings(const Needle& needle, const Letters& text);

// For short needles (wordplay.cc): "mardalame", "armalademay", "m*rm*l*de".
void FindPigLatin(const Needle& needle, const Letters& text, Sightings& out);
void FindScrambledCopies(const Needle& needle, const Letters& text,
                         Sightings& out);
void FindMaskedCopies(const Needle& needle, const Unknown& unknown,
                      const Letters& text, Sightings& out);

// For short needles (respellings.cc): "marrrmalade", "mxaxrx...", "mrmld".
void FindRespellings(const Needle& needle, const Letters& text, Sightings& out);

// For short needles (word_forms.cc): another form of one of several words, if
// it starts at letter `begin`, and other forms of a needle of one word.
std::optional<Piece> FindWordForm(const Needle& needle, const Letters& text,
                                  size_t begin);
void FindOtherForms(const Needle& needle, const Letters& text, Sightings& out);

// For short needles (pieces.cc): the words of the text that are part of the
// needle, and the groups of them that give it away.
std::vector<Piece> FindPieces(const Needle& needle, const Letters& text);
void AssemblePieces(const Needle& needle, const Unknown& unknown,
                    const Letters& text, Sightings& out);

// For long needles (passages.cc), likewise.
std::vector<Piece> FindSharedRuns(const Needle& needle, const Letters& text);
void FindPassages(const Needle& needle, const Unknown& unknown,
                  const Letters& text, Sightings& out);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_RULES_H_
