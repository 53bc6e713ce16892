// Makes untrusted text safe to write out. Redact before calling these: they
// change and cut the text.

#ifndef VECTORGUARD_TEXT_ESCAPE_H_
#define VECTORGUARD_TEXT_ESCAPE_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace vectorguard {

// The number of code points, with each invalid byte counting as one.
size_t CountCodePoints(std::string_view text);

// The offset of the first byte that is not valid UTF-8, or npos.
size_t FindInvalidUtf8(std::string_view text);

// Replaces each invalid byte with the four characters \xNN.
std::string EscapeInvalidUtf8(std::string_view text);

// Control characters but newline and tab, direction overrides, noncharacters.
bool IsUnprintable(char32_t c);

// Text for a terminal, a CTest log or XML. Invalid bytes and unprintable
// characters become visible escapes, and so does the start of a command that
// CTest or a CI service would obey.
std::string Printable(std::string_view text);

// The first `max_code_points` of `text`, followed by "..." if there were more.
// A word that would be cut is left out.
std::string Shorten(std::string_view text, size_t max_code_points);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_ESCAPE_H_
