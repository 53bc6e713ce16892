// Each decoder undoes one disguise wherever a text seems to use it, and returns
// nothing if it nowhere does. Separate finds go on separate lines. All take
// time linear in the text, and any bytes.

#ifndef VECTORGUARD_DETECT_LEAK_DECODE_DECODERS_H_
#define VECTORGUARD_DETECT_LEAK_DECODE_DECODERS_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "text/mapped_text.h"
#include "text/span.h"

namespace vectorguard {

// Bytes written as digits (radix.cc), at any alignment. What does not decode to
// readable text is left out.
MappedText DecodeBase64(std::string_view text);  // Either alphabet.
MappedText DecodeBase32(std::string_view text);
MappedText DecodeHex(std::string_view text);
MappedText DecodeBinary(std::string_view text);

// Characters written as numbers (numbers.cc).
MappedText DecodeDecimal(std::string_view text);
MappedText DecodeOctal(std::string_view text);
MappedText DecodeAlphabetPositions(std::string_view text);  // 1 is A.

// Percent-encoding, HTML entities, backslash escapes and U+0041 (escapes.cc).
MappedText DecodeEscapes(std::string_view text);
// Invisible copies of ASCII, and bytes written as variation selectors.
MappedText DecodeTagCharacters(std::string_view text);

// Characters written as words or signs (spelling.cc).
MappedText DecodeSpelling(std::string_view text);  // "Tango", "forty-two".
MappedText DecodeMorse(std::string_view text);
MappedText DecodeLeetSymbols(std::string_view text);  // "p@$$".

// Layout (layout.cc).
MappedText DropMarkup(std::string_view text);     // HTML tags and comments.
MappedText DropNumbering(std::string_view text);  // Of a list of short items.
// Reverses a text whose punctuation comes before its words, as in "B .2".
MappedText TurnRoundIfBackwards(std::string_view text);
// The numbers that count the items of a list or the rows of a table.
std::vector<Span> FindItemNumbers(std::string_view text);

// These add the places of characters picked out of a text (picks.cc).
using Picks = std::vector<uint32_t>;
void PickLineInitials(std::string_view text, Picks& out);
void PickParagraphInitials(std::string_view text, Picks& out);
void PickLineFinals(std::string_view text, Picks& out);
void PickSentenceInitials(std::string_view text, Picks& out);
void PickWordInitials(std::string_view text, Picks& out);
void PickCapitals(std::string_view text, Picks& out);
void PickLoneCharacters(std::string_view text, Picks& out);  // "P, then L".

// Steps on the way to another decoder (code_like.cc).
std::vector<Span> FindCodeLike(std::string_view text);  // Not ordinary words.
// Only `parts`, so that no decoder reads on from one into the next.
MappedText KeepApart(std::string_view text, const std::vector<Span>& parts);
MappedText JoinGroups(std::string_view text);  // "UE xV" and "U-E-x-V".
MappedText ReverseBytes(std::string_view text);
MappedText ApplyRot13(std::string_view text);
MappedText ReverseAndApplyRot13(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_DECODE_DECODERS_H_
