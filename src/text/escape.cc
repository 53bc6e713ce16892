#include "text/escape.h"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdio>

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

// CTest obeys its tags in a test's output, and under gtest_discover_tests()
// takes GoogleTest's mark of a skip for the test's result.
bool StartsCTestMarker(std::string_view text) {
  if (text.starts_with("[  SKIPPED ]")) return true;
  if (!text.starts_with('<')) return false;
  text.remove_prefix(text.starts_with("</") ? 2 : 1);
  return text.starts_with("CTest") || text.starts_with("Dart");
}

bool IsPlainInShell(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
         std::string_view("_-+=.,:/@%").find(c) != std::string_view::npos;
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
  for (size_t at = 0; at < text.size();) {
    const Utf8Character next = ReadUtf8(text.substr(at));
    if (next.IsInvalid()) return at;
    at += next.size;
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
  while (!text.empty()) {
    const Utf8Character next = ReadUtf8(text);
    if (next.IsInvalid() || StartsCTestMarker(text)) {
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

std::string ShellQuote(std::string_view word) {
  if (!word.empty() && std::all_of(word.begin(), word.end(), IsPlainInShell)) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

}  // namespace vectorguard
