#include "text/strings.h"

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>

#include "text/ascii.h"
#include "text/unicode.h"

namespace vectorguard {

std::string AsciiLower(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = ToAsciiLower(c);
  return out;
}

bool EqualsIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) {
    return ToAsciiLower(x) == ToAsciiLower(y);
  });
}

std::string_view Trim(std::string_view text) {
  constexpr std::string_view kAsciiSpace = " \t\n\v\f\r";
  const size_t begin = text.find_first_not_of(kAsciiSpace);
  if (begin == std::string_view::npos) return {};
  return text.substr(begin, text.find_last_not_of(kAsciiSpace) - begin + 1);
}

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

size_t FindAnyOf(std::string_view text, std::string_view bytes, size_t from) {
  std::array<bool, 256> is_sought = {};
  for (const char c : bytes) is_sought[static_cast<uint8_t>(c)] = true;
  for (; from < text.size(); ++from) {
    if (is_sought[static_cast<uint8_t>(text[from])]) return from;
  }
  return std::string_view::npos;
}

std::string ToIdentifier(std::string_view name) {
  std::string id;
  for (; !name.empty(); name.remove_prefix(ReadUtf8(name).size)) {
    id += IsAsciiAlnum(name.front()) ? name.front() : '_';
  }
  return id;
}

std::string Plural(size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(
      count == 1 ? "" : "s");
}

uint64_t StableHash(std::string_view text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) {
    hash = (hash ^ static_cast<uint8_t>(c)) * 0x100000001B3;
  }
  return hash;
}

std::string Hex(uint64_t value) {
  char buffer[17];
  std::snprintf(buffer, sizeof buffer, "%016" PRIx64, value);
  return buffer;
}

}  // namespace vectorguard
