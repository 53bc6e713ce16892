// How many columns of a terminal a text takes: two for a wide character, none
// for a combining mark. The text should have been through Printable().

#ifndef VECTORGUARD_TEXT_WIDTH_H_
#define VECTORGUARD_TEXT_WIDTH_H_

#include <cstddef>
#include <string_view>

namespace vectorguard {

size_t DisplayWidth(std::string_view text);

// The longest start of `text` that takes at most `columns`.
std::string_view PrefixWithin(std::string_view text, size_t columns);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_WIDTH_H_
