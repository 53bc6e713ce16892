// Reads the backslash escapes of JSON, in text that may not be valid JSON.

#ifndef VECTORGUARD_TEXT_UNESCAPE_H_
#define VECTORGUARD_TEXT_UNESCAPE_H_

#include <optional>
#include <string>
#include <string_view>

#include "text/unicode.h"

namespace vectorguard {

// The character that the escape at the start of `text` stands for, and the size
// of the escape. A surrogate pair is one escape.
std::optional<Utf8Character> ReadJsonEscape(std::string_view text);

// Replaces every escape, and keeps all else, a broken escape included.
std::string UnescapeJson(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_UNESCAPE_H_
