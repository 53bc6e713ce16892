// Undoes the ways in which Unicode can write the same text differently.

#ifndef VECTORGUARD_TEXT_FOLD_H_
#define VECTORGUARD_TEXT_FOLD_H_

#include <string>
#include <string_view>
#include <vector>

#include "text/mapped_text.h"

namespace vectorguard {

// If so, folding changes nothing.
bool IsAscii(std::string_view text);

// Compatibility forms and look-alike letters become the plain characters, and
// accents and invisible characters go. ASCII keeps its letter case, which
// encodings need; other letters become lower case. An invalid byte becomes
// U+FFFD.
MappedText FoldUnicode(std::string_view text);

// Whether it is a letter, a number or a mark on one, in any script.
bool IsLetterOrNumber(char32_t code_point);

// `text` in capitals and in small letters; nothing if it is all ASCII.
std::vector<std::string> OtherLetterCases(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_FOLD_H_
