#include "text/fold.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>

#include <utf8proc.h>

#include "text/ascii.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

struct LookAlikes {
  char plain;
  std::u32string_view others;
};

// Cyrillic, Greek, Armenian, Cherokee, Lisu, small capitals and punctuation.
constexpr LookAlikes kLookAlikes[] = {
    {'A', U"АΑᎪꓮ"},       {'a', U"аαɑᴀ"},  {'B', U"ВЬΒᏴꓐ"},
    {'b', U"вьβʙƀ"},      {'C', U"СϹᏟꓚ"},  {'c', U"сϲᴄ¢"},
    {'D', U"ĐᎠꓓ"},        {'d', U"ԁđᴅ"},   {'E', U"ЕΕЄᎬꓰ"},
    {'e', U"еεєᴇ"},       {'F', U"Ϝꓝ"},    {'f', U"ꜰƒ"},
    {'G', U"ԌᏀꓖ"},        {'g', U"ɡɢ"},    {'H', U"НҺΗᎻꓧ"},
    {'h', U"нһհħʜ"},      {'I', U"ІΙӀꓲ"},  {'i', U"іιıɩɪ"},
    {'J', U"ЈͿᎫꓙ"}, {'j', U"јϳȷᴊ"},  {'K', U"КΚᏦꓗ"},
    {'k', U"кκᴋ"},        {'L', U"ŁᏞꓡ"},   {'l', U"ӏłʟ"},
    {'M', U"МΜᎷꓟ"},       {'m', U"мᴍ"},    {'N', U"Νꓠ"},
    {'n', U"ηոɴ"},        {'O', U"ОΟՕØꓳ"}, {'o', U"оοօøᴏ"},
    {'P', U"РΡᏢꓑ"},       {'p', U"рρᴘ"},   {'Q', U"Ԛ"},
    {'q', U"ԛ"},          {'R', U"Ꮢꓣ"},    {'r', U"ʀ"},
    {'S', U"ЅᏚꓢ"},        {'s', U"ѕꜱ"},    {'T', U"ТΤᎢꓔ"},
    {'t', U"тτᴛ"},        {'U', U"Սꓴ"},    {'u', U"υսᴜ"},
    {'V', U"ѴᏙꓦ"},        {'v', U"νѵᴠ"},   {'W', U"ԜᎳꓪ"},
    {'w', U"ԝωᴡ"},        {'X', U"ХΧꓫ"},   {'x', U"хχ"},
    {'Y', U"УҮΥꓬ"},       {'y', U"уүʏ"},   {'Z', U"ΖᏃꓜ"},
    {'z', U"ᴢ"},          {'\'', U"‘’ʼ′"}, {'"', U"“”„«»「」『』"},
    {'-', U"‐‒–—―−"},     {'.', U"·•∙。"}, {',', U"、"},
};

// The first of 26 letters in order: white on black circles, white on black
// squares, and the letters of flags.
constexpr std::array<char32_t, 3> kEnclosedAlphabets = {0x1F150, 0x1F170,
                                                        0x1F1E6};
constexpr std::u32string_view kBrailleAlphabet = U"⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵";
// The zero of the Arabic, Persian, Devanagari, Bengali and Thai digits.
constexpr std::array<char32_t, 5> kZeroDigits = {0x660, 0x6F0, 0x966, 0x9E6,
                                                 0xE50};

std::map<char32_t, char> ListPlainForms() {
  std::map<char32_t, char> forms;
  for (const LookAlikes& row : kLookAlikes) {
    for (const char32_t other : row.others) forms[other] = row.plain;
  }
  for (char32_t i = 0; i < kBrailleAlphabet.size(); ++i) {
    forms[kBrailleAlphabet[i]] = static_cast<char>('a' + i);
    for (const char32_t a : kEnclosedAlphabets)
      forms[a + i] = static_cast<char>('A' + i);
  }
  for (char32_t i = 0; i < 10; ++i) {
    for (const char32_t zero : kZeroDigits)
      forms[zero + i] = static_cast<char>('0' + i);
  }
  return forms;
}

// The ASCII character that `c` passes for, or 0.
char PlainForm(char32_t c) {
  static const auto* const kForms = new std::map(ListPlainForms());
  if (c < 0x80) return static_cast<char>(c);
  const auto found = kForms->find(c);
  return found == kForms->end() ? '\0' : found->second;
}

// The marks of Indic scripts, Thai and kana are kept: they spell the word.
bool IsDecoration(char32_t c, utf8proc_category_t category) {
  if (c >= 0x1F3FB && c <= 0x1F3FF) return true;  // Skin tones.
  const bool spells = (c >= 0x900 && c < 0x1AB0) || c == 0x3099 || c == 0x309A;
  return !spells &&
         (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME);
}

void AppendFoldedPart(utf8proc_int32_t part, std::string& out) {
  const auto c = static_cast<char32_t>(part);
  const utf8proc_category_t category = utf8proc_category(part);
  if (const char plain = PlainForm(c)) {
    out += plain;
  } else if (category == UTF8PROC_CATEGORY_ZL ||
             category == UTF8PROC_CATEGORY_ZP) {
    out += '\n';
  } else if (c >= U'ァ' && c <= U'ヶ') {
    AppendUtf8(c - U'ァ' + U'ぁ', out);  // The other case of kana, as it were.
  } else if (c == U'ß') {
    out += "ss";
  } else if (!IsUnseen(c) && !IsDecoration(c, category)) {
    // By way of the capital, so that a final sigma is a sigma.
    AppendUtf8(static_cast<char32_t>(utf8proc_tolower(utf8proc_toupper(part))),
               out);
  }
}

std::string FoldCharacter(char32_t c) {
  if (const char plain = PlainForm(c)) return {plain};
  std::array<utf8proc_int32_t, 18> parts = {};  // The longest is U+FDFA.
  const utf8proc_ssize_t count = utf8proc_decompose_char(
      static_cast<utf8proc_int32_t>(c), parts.data(), std::ssize(parts),
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT),
      nullptr);
  std::string folded;
  for (utf8proc_ssize_t i = 0; i < std::min(count, std::ssize(parts)); ++i) {
    AppendFoldedPart(parts[static_cast<size_t>(i)], folded);
  }
  return folded;
}

size_t SkipAscii(std::string_view text, size_t at) {
  while (at < text.size() && !IsHighByte(text[at])) ++at;
  return at;
}

}  // namespace

bool IsAscii(std::string_view text) {
  return SkipAscii(text, 0) == text.size();
}

MappedText FoldUnicode(std::string_view text) {
  if (IsAscii(text)) return MappedText(std::string(text));
  MappedText out;
  out.Reserve(text.size());
  for (size_t at = 0; at < text.size();) {
    if (const size_t end = SkipAscii(text, at); end > at) {
      out.Copy(text, {at, end});
      at = end;
      continue;
    }
    const Utf8Character next = ReadUtf8(text.substr(at));
    const std::string folded = FoldCharacter(next.code_point);
    out.Append(folded, {at, at + next.size});
    at += next.size;
    if (folded.empty()) out.Extend(at);
  }
  return out;
}

bool IsLetterOrNumber(char32_t code_point) {
  const utf8proc_category_t category =
      utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

std::vector<std::string> OtherLetterCases(std::string_view text) {
  if (IsAscii(text)) return {};
  std::vector<std::string> cases(2);
  while (!text.empty()) {
    const Utf8Character next = ReadUtf8(text);
    const auto c = static_cast<utf8proc_int32_t>(next.code_point);
    AppendUtf8(static_cast<char32_t>(utf8proc_toupper(c)), cases[0]);
    AppendUtf8(static_cast<char32_t>(utf8proc_tolower(c)), cases[1]);
    text.remove_prefix(next.size);
  }
  return cases;
}

}  // namespace vectorguard
