#include "text/escape.h"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdio>

#include "text/ascii.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

void AppendHexEscape(uint32_t value, std::string& out) {
  char buffer[16];
  if (value <= 0xFF) {
    std::snprintf(buffer, sizeof buffer, "\\x%02X", value);
  } else {
    std::snprintf(buffer, sizeof buffer, "\\u{%04X}", value);
  }
  out += buffer;
}

constexpr bool MayStartLogCommand(char c) {
  return c == '<' || c == '[' || c == '#' || c == ':';
}

// Whether a tool that reads a test's output would obey what starts here. CTest
// has its tags, gtest_discover_tests() GoogleTest's mark of a skip, and CI
// services their commands.
bool StartsLogCommand(std::string_view text) {
  constexpr std::string_view kStarts[] = {
      "<ctest",        "</ctest",  "<dart",   "</dart",      "[  skipped ]",
      "[[attachment|", "##[",      "##vso[",  "##teamcity[", "::error",
      "::warning",     "::notice", "::debug", "::group",     "::endgroup",
      "::echo",        "::add-",   "::set-",  "::stop-",     "::save-",
      "::remove-"};
  if (!MayStartLogCommand(text[0])) return false;
  return std::ranges::any_of(kStarts, [text](std::string_view start) {
    return EqualsIgnoringCase(text.substr(0, start.size()), start);
  });
}

}  // namespace

bool IsUnprintable(char32_t c) {
  if (c < 0x20) return c != '\n' && c != '\t';
  return (c >= 0x7F && c <= 0x9F) || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || (c & 0xFFFE) == 0xFFFE;
}

size_t CountCodePoints(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) {
    text.remove_prefix(ReadUtf8(text).size);
  }
  return count;
}

size_t FindInvalidUtf8(std::string_view text) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (!IsHighByte(text[at])) continue;
    const Utf8Character next = ReadUtf8(text.substr(at));
    if (next.IsInvalid()) return at;
    at += next.size - 1;
  }
  return std::string_view::npos;
}

std::string EscapeInvalidUtf8(std::string_view text) {
  std::string out;
  for (size_t at = FindInvalidUtf8(text); at != std::string_view::npos;
       at = FindInvalidUtf8(text)) {
    out += text.substr(0, at);
    AppendHexEscape(static_cast<uint8_t>(text[at]), out);
    text.remove_prefix(at + 1);
  }
  out += text;
  return out;
}

std::string Printable(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  const auto is_plain = [](char c) {
    return c >= ' ' && c <= '~' && !MayStartLogCommand(c);
  };
  while (!text.empty()) {
    const std::string_view plain(text.begin(),
                                 std::ranges::find_if_not(text, is_plain));
    out += plain;
    text.remove_prefix(plain.size());
    if (text.empty()) break;
    const Utf8Character next = ReadUtf8(text);
    // As in std::error_code.
    const bool in_name =
        text[0] == ':' && !out.empty() && IsAsciiAlnum(out.back());
    if (next.IsInvalid() || (!in_name && StartsLogCommand(text))) {
      AppendHexEscape(static_cast<uint8_t>(text[0]), out);
    } else if (!IsUnprintable(next.code_point)) {
      out += text.substr(0, next.size);
    } else if (!text.starts_with("\r\n")) {
      AppendHexEscape(next.code_point, out);
    }
    text.remove_prefix(next.size);
  }
  return out;
}

std::string Shorten(std::string_view text, size_t max_code_points) {
  size_t end = 0;
  for (size_t i = 0; i < max_code_points && end < text.size(); ++i) {
    end += ReadUtf8(text.substr(end)).size;
  }
  if (end == text.size()) return std::string(text);
  constexpr size_t kLongestWord = 30;
  const size_t space = text.find_last_of(" \n", end);
  if (space != std::string_view::npos && space > end / 2 &&
      space + kLongestWord >= end)
    end = space;
  return std::string(text.substr(0, end)) + "...";
}

}  // namespace vectorguard
