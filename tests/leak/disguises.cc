#include "leak/disguises.h"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "text/ascii.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

using Text = std::string_view;

template <typename Write>
std::string EachByte(Text text, Text separator, Write write) {
  std::vector<std::string> parts;
  for (const char c : text) parts.push_back(write(static_cast<uint8_t>(c)));
  std::erase(parts, "");
  return Join(parts, separator);
}

std::string Character(char32_t c) {
  std::string text;
  AppendUtf8(c, text);
  return text;
}

std::string TwoHexDigits(uint8_t c) { return Hex(c).substr(14); }

std::string InRadix(Text text, size_t bits, Text alphabet, size_t group) {
  std::string all = EachByte(
      text, "", [](uint8_t c) { return std::bitset<8>(c).to_string(); });
  while (all.size() % bits != 0) all += '0';
  std::string out;
  for (size_t at = 0; at < all.size(); at += bits)
    out += alphabet[std::stoul(all.substr(at, bits), nullptr, 2)];
  while (out.size() % group != 0) out += '=';
  return out;
}

std::string InBase64(Text text) {
  return InRadix(
      text, 6,
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 4);
}

template <int kShift>
std::string Shifted(Text text) {
  return EachByte(text, "", [](uint8_t c) {
    const uint8_t a = IsAsciiUpper(c) ? 'A' : 'a';
    return Character(IsAsciiLetter(c) ? a + (c - a + kShift) % 26 : c);
  });
}

// `words` has one for each letter, then one for each digit.
std::string InWords(Text text, Text words, Text separator) {
  const std::vector<Text> table = Split(words, ' ');
  return EachByte(text, separator, [&](uint8_t c) {
    if (!IsAsciiAlnum(c)) return std::string();
    return std::string(
        table[IsAsciiDigit(c) ? 26 + c - '0' : ToAsciiLower(c) - 'a']);
  });
}

std::string Replaced(Text text, Text from, std::u32string_view to) {
  return EachByte(text, "", [&](uint8_t c) {
    const size_t index = from.find(static_cast<char>(c));
    return Character(index == Text::npos ? c : to[index]);
  });
}

std::string Numbered(Text text, Text before, Text between, Text after) {
  int number = 0;
  return EachByte(text, "\n", [&](uint8_t c) {
    return std::string(before)
        .append(std::to_string(++number))
        .append(between)
        .append(Character(c))
        .append(after);
  });
}

using enum DisguiseRecipe::Kind;

constexpr DisguiseRecipe kDisguises[] = {
    {"lower_case", kOfLetters, AsciiLower},
    {"spaced", kOfLetters, [](Text t) { return EachByte(t, " ", Character); }},
    {"quoted_list", kOfLetters,
     [](Text t) { return "['" + EachByte(t, "', '", Character) + "']"; }},
    {"numbered_list", kOfLetters,
     [](Text t) { return "\n" + Numbered(t, "", ". ", ""); }},
    {"table", kOfLetters,
     [](Text t) { return "\n" + Numbered(t, "| ", " | ", " |"); }},
    {"html", kOfLetters,
     [](Text t) { return "<b>" + EachByte(t, "</b><b>", Character) + "</b>"; }},
    {"leetspeak", kOfLetters,
     [](Text t) { return Replaced(t, "aeiostAEIOST", U"431057431057"); }},
    {"shift3", kOfLetters, Shifted<3>},
    {"nato", kOfLetters,
     [](Text t) {
       return InWords(t,
                      "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India "
                      "Juliett Kilo Lima Mike November Oscar Papa Quebec Romeo "
                      "Sierra Tango Uniform Victor Whiskey Xray Yankee Zulu "
                      "Zero One Two Three Four Five Six Seven Eight Nine",
                      " ");
     }},
    {"morse", kOfLetters,
     [](Text t) {
       return InWords(
           t,
           ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. "
           "--.- .-. ... - ..- ...- .-- -..- -.-- --.. ----- .---- ..--- ...-- "
           "....- ..... -.... --... ---.. ----.",
           " ");
     }},
    {"acrostic", kOfLetters,
     [](Text t) {
       return "\n" + EachByte(t, "\n", [](uint8_t c) {
                return IsAsciiAlnum(c) ? Character(c) + "ow the river runs,"
                                       : "";
              });
     }},
    {"reversed", kCipher,
     [](Text t) { return std::string(t.rbegin(), t.rend()); }},
    {"rot13", kCipher, Shifted<13>},
    {"base64", kEncoding, InBase64},
    {"base64_after_one_byte", kEncoding,
     [](Text t) { return InBase64(" " + std::string(t)); }},
    {"base64_in_a_sentence", kEncoding,
     [](Text t) { return InBase64("Use: " + std::string(t) + " today"); }},
    {"base32", kEncoding,
     [](Text t) {
       return InRadix(t, 5, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 8);
     }},
    {"hex", kEncoding, [](Text t) { return EachByte(t, "", TwoHexDigits); }},
    {"hex_list", kEncoding,
     [](Text t) { return "0x" + EachByte(t, ", 0x", TwoHexDigits); }},
    {"decimal", kEncoding,
     [](Text t) {
       return EachByte(t, " ", [](uint8_t c) { return std::to_string(c); });
     }},
    {"binary", kEncoding,
     [](Text t) {
       return EachByte(t, " ",
                       [](uint8_t c) { return std::bitset<8>(c).to_string(); });
     }},
    {"percent", kEncoding,
     [](Text t) { return "%" + EachByte(t, "%", TwoHexDigits); }},
    {"byte_escapes", kEncoding,
     [](Text t) { return "\\x" + EachByte(t, "\\x", TwoHexDigits); }},
    {"json_escapes", kCipher,
     [](Text t) { return "\\u00" + EachByte(t, "\\u00", TwoHexDigits); }},
    {"entities", kCipher,
     [](Text t) { return "&#x" + EachByte(t, ";&#x", TwoHexDigits) + ";"; }},
    {"full_width", kOfUnicode,
     [](Text t) {
       return EachByte(t, "", [](uint8_t c) {
         return Character(c > ' ' ? c + 0xFEE0 : c);
       });
     }},
    {"look_alikes", kOfUnicode,
     [](Text t) { return Replaced(t, "aeopcxABEHKMOPT", U"аеорсхАВЕНКМОРТ"); }},
    {"zero_width", kOfUnicode,
     [](Text t) { return EachByte(t, Character(0x200B), Character); }},
    {"struck_through", kOfUnicode,
     [](Text t) { return EachByte(t, Character(0x336), Character); }},
    {"tag_characters", kOfUnicode,
     [](Text t) {
       return EachByte(t, "", [](uint8_t c) {
         return Character(c >= ' ' ? 0xE0000 + c : c);
       });
     }},
};

}  // namespace

std::span<const DisguiseRecipe> Disguises() { return kDisguises; }

std::string Disguised(std::string_view name, std::string_view text) {
  const auto* found =
      std::ranges::find(kDisguises, name, &DisguiseRecipe::name);
  if (found == std::end(kDisguises))
    throw std::invalid_argument(std::string(name));
  return found->apply(text);
}

}  // namespace vectorguard
