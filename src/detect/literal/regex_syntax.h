// Rewrites a regex so that RE2 gives it the meaning that it has in Python.
//
// RE2's \w, \d, \s and \b know only ASCII, and no RE2 expression can stand for
// a Unicode \b. So a text that is not ASCII is *padded*: each character is put
// between two copies of an ASCII stand-in of its kind ("é" becomes "aéa"), and
// each atom of the regex is rewritten to consume such a triple. The classes and
// assertions then test the stand-ins, and all else tests the character.

#ifndef VECTORGUARD_DETECT_LITERAL_REGEX_SYNTAX_H_
#define VECTORGUARD_DETECT_LITERAL_REGEX_SYNTAX_H_

#include <string>
#include <string_view>

#include "core/status.h"

namespace vectorguard {

struct Re2Sources {
  std::string plain;   // For ASCII text.
  std::string padded;  // For padded text. Its first group is the match.
};

// The error names a feature that RE2 lacks, and a way to do without it. Plain
// mistakes of syntax are passed through, for RE2 to report.
StatusOr<Re2Sources> TranslateRegex(std::string_view pattern);

// Malformed bytes become U+FFFD.
std::string PadForRegex(std::string_view text);

// The offset in `text` of an offset between two triples of its padded form.
size_t UnpaddedOffset(std::string_view text, size_t padded_offset);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LITERAL_REGEX_SYNTAX_H_
