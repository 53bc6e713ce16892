#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "detect/leak/decode/decoders.h"
#include "text/unescape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

constexpr size_t kEscapeContext = 128;

// A prefix, a number and perhaps a closing character.
struct NumericEscape {
  std::string_view prefix;
  int base;
  size_t min_digits;
  size_t max_digits;
  std::string_view closer;
  bool is_byte;  // Otherwise a code point.
};

constexpr NumericEscape kNumericEscapes[] = {
    {"%", 16, 2, 2, "", true},      {"%u", 16, 4, 4, "", false},
    {"\\x", 16, 2, 2, "", true},    {"\\", 8, 2, 3, "", true},
    {"\\u{", 16, 1, 6, "}", false}, {"\\U", 16, 8, 8, "", false},
    {"&#x", 16, 1, 8, ";", false},  {"&#X", 16, 1, 8, ";", false},
    {"&#", 10, 1, 8, ";", false},   {"U+", 16, 4, 6, " ", false},
};

constexpr std::pair<std::string_view, std::string_view> kNamedEntities[] = {
    {"&amp;", "&"},    {"&lt;", "<"},     {"&gt;", ">"},     {"&quot;", "\""},
    {"&apos;", "'"},   {"&nbsp;", " "},   {"&shy;", ""},     {"&zwj;", ""},
    {"&zwnj;", ""},    {"&ndash;", "-"},  {"&mdash;", "-"},  {"&hyphen;", "-"},
    {"&dash;", "-"},   {"&minus;", "-"},  {"&lowbar;", "_"}, {"&commat;", "@"},
    {"&period;", "."}, {"&colon;", ":"},  {"&sol;", "/"},    {"&num;", "#"},
    {"&excl;", "!"},   {"&dollar;", "$"}, {"&plus;", "+"},   {"&equals;", "="},
};

struct DecodedEscape {
  std::string text;
  size_t size = 0;  // Of the escape.
};

std::optional<DecodedEscape> ReadNumericEscape(std::string_view text,
                                               const NumericEscape& form) {
  if (!text.starts_with(form.prefix)) return {};
  const std::string_view digits =
      text.substr(form.prefix.size(), form.max_digits);
  uint32_t value = 0;
  const auto count = static_cast<size_t>(
      std::from_chars(digits.data(), digits.data() + digits.size(), value,
                      form.base)
          .ptr -
      digits.data());
  if (count < form.min_digits) return {};
  DecodedEscape escape = {"", form.prefix.size() + count};
  if (text.substr(escape.size).starts_with(form.closer))
    escape.size += form.closer.size();
  if (form.is_byte) {
    escape.text += static_cast<char>(value);
  } else {
    AppendUtf8(value, escape.text);
  }
  return escape;
}

std::optional<DecodedEscape> ReadAnyEscape(std::string_view text) {
  if (const std::optional<Utf8Character> json = ReadJsonEscape(text)) {
    DecodedEscape escape = {"", json->size};
    AppendUtf8(json->code_point, escape.text);
    return escape;
  }
  for (const NumericEscape& form : kNumericEscapes) {
    if (auto escape = ReadNumericEscape(text, form)) return escape;
  }
  for (const auto& [name, meaning] : kNamedEntities) {
    if (text.starts_with(name))
      return DecodedEscape{std::string(meaning), name.size()};
  }
  return {};
}

// The byte that an invisible character carries.
std::optional<char> CarriedByte(char32_t c) {
  if (c >= 0xE0020 && c < 0xE007F) return static_cast<char>(c - 0xE0000);
  if (c >= 0xE0100 && c <= 0xE01EF) return static_cast<char>(c - 0xE0100 + 16);
  return {};
}

}  // namespace

MappedText DecodeEscapes(std::string_view text) {
  Rewriter out(text, kEscapeContext);
  for (size_t at = 0; at < text.size();) {
    const char c = text[at];
    const std::optional<DecodedEscape> escape =
        c == '%' || c == '&' || c == '\\' || c == 'U'
            ? ReadAnyEscape(text.substr(at))
            : std::nullopt;
    if (escape) out.Replace({at, at + escape->size}, escape->text);
    at += escape ? escape->size : 1;
  }
  return std::move(out).Finish();
}

MappedText DecodeTagCharacters(std::string_view text) {
  constexpr char kLeadByte = '\xF3';
  MappedText out;
  for (size_t at = text.find(kLeadByte); at != std::string_view::npos;
       at = text.find(kLeadByte, at + 1)) {
    const Utf8Character next = ReadUtf8(text.substr(at));
    if (const std::optional<char> byte = CarriedByte(next.code_point)) {
      if (at > 0 && text[at - 1] == '\n') out.EndLine();
      out.Append(*byte, {at, at + next.size});
    }
  }
  return out;
}

}  // namespace vectorguard
