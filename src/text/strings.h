// Helpers for names, keys and messages. Model text is folded in text/fold.h.

#ifndef VECTORGUARD_TEXT_STRINGS_H_
#define VECTORGUARD_TEXT_STRINGS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

std::string AsciiLower(std::string_view text);
bool EqualsIgnoringCase(std::string_view a, std::string_view b);

// Without the ASCII white space at either end.
std::string_view Trim(std::string_view text);

// Keeps empty parts: "a,,b" has three and "" has one.
std::vector<std::string_view> Split(std::string_view text, char separator);

// As find_first_of(), which makes a call for each byte of the text.
size_t FindAnyOf(std::string_view text, std::string_view bytes,
                 size_t from = 0);

template <typename Range>
std::string Join(const Range& parts, std::string_view separator) {
  std::string out;
  std::string_view before;
  for (const auto& part : parts) {
    out.append(before).append(part);
    before = separator;
  }
  return out;
}

// `name` as GoogleTest can have it: each character outside [A-Za-z0-9_] becomes
// one "_".
std::string ToIdentifier(std::string_view name);

// "1 case", "2 cases".
std::string Plural(size_t count, std::string_view noun);

// FNV-1a: the same on every platform and in every release. Not for secrecy.
uint64_t StableHash(std::string_view text);

// Sixteen lower-case hex digits.
std::string Hex(uint64_t value);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_STRINGS_H_
