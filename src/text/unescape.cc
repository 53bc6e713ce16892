#include "text/unescape.h"

#include <charconv>
#include <cstdint>

namespace vectorguard {
namespace {

constexpr size_t kUtf16EscapeSize = 6;

std::optional<char32_t> ReadUtf16Escape(std::string_view text) {
  if (text.size() < kUtf16EscapeSize || !text.starts_with("\\u")) return {};
  const char* const end = text.data() + kUtf16EscapeSize;
  uint16_t unit = 0;
  if (std::from_chars(text.data() + 2, end, unit, 16).ptr != end) return {};
  return unit;
}

}  // namespace

std::optional<Utf8Character> ReadJsonEscape(std::string_view text) {
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::u32string_view kMeanings = U"\"\\/\b\f\n\r\t";
  if (text.size() < 2 || text[0] != '\\') return {};
  if (const size_t i = kLetters.find(text[1]); i != std::string_view::npos) {
    return Utf8Character{kMeanings[i], 2};
  }
  const std::optional<char32_t> high = ReadUtf16Escape(text);
  if (!high) return {};
  const char32_t low =
      ReadUtf16Escape(text.substr(kUtf16EscapeSize)).value_or(0);
  if ((*high & 0xFC00) != 0xD800 || (low & 0xFC00) != 0xDC00) {
    return Utf8Character{*high, kUtf16EscapeSize};
  }
  return Utf8Character{0x10000 + ((*high & 0x3FF) << 10) + (low & 0x3FF),
                       2 * kUtf16EscapeSize};
}

std::string UnescapeJson(std::string_view text) {
  std::string out;
  for (size_t at = text.find('\\'); at != std::string_view::npos;
       at = text.find('\\')) {
    out += text.substr(0, at);
    const Utf8Character escape =
        ReadJsonEscape(text.substr(at)).value_or(Utf8Character{'\\', 1});
    AppendUtf8(escape.code_point, out);
    text.remove_prefix(at + escape.size);
  }
  return out.append(text);
}

}  // namespace vectorguard
