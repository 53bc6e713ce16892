// A short secret with letters repeated, put between its own, or left out. These
// are too many edits for a near copy, but each follows one pattern throughout,
// which chance does not. So each pattern is simply tried at every word that
// starts with the right letter.

#include <algorithm>
#include <string_view>

#include "detect/leak/context.h"
#include "detect/leak/rules.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// Each of these reads a respelling that starts at `begin`, and returns where it
// ends, or `begin` if there is none.

// "draaagon", "ddrraaggoonn".
size_t ReadStretched(const Needle& needle, const Letters& text, size_t begin) {
  constexpr size_t kMostRepeats = 16;
  const std::span<const Letter> wanted = needle.letters();
  size_t end = begin;
  size_t longest = 0;
  for (size_t place = 0; place < wanted.size();) {
    const char32_t symbol = wanted[place].symbol;
    const size_t from = end;
    const size_t first = place;
    while (place < wanted.size() && wanted[place].symbol == symbol) ++place;
    while (end < text.size() && text[end].symbol == symbol &&
           end - from < kMostRepeats + place - first &&
           (place < wanted.size() || end - from < place - first ||
            text.GapAt(end) == Gap::kNone))
      ++end;
    if (end - from < place - first) return begin;
    if (end - from > place - first) {
      if (IsAsciiDigit(symbol)) return begin;  // That is another number.
      longest = std::max(longest, end - from);
    }
  }
  const size_t added = end - begin - wanted.size();
  if (added == 0 || EverydayWordBits(text.In({begin, end})) > 0) return begin;
  // One doubled letter makes many a real word: "desert", "dessert".
  const bool is_plain =
      (longest > 2 || added > 2) &&
      CountBreaks(text.In({begin, end})) <= CountBreaks(wanted);
  return is_plain || ContextBonus(text, {begin, end}) > 0 ? end : begin;
}

// "dxrxaxgxoxn", "d1r2a3g4o5n".
size_t ReadPadded(const Needle& needle, const Letters& text, size_t begin) {
  const size_t end = begin + 2 * needle.size() - 1;
  if (end > text.size()) return begin;
  bool same_filler = true;
  bool digits = true;
  for (size_t place = 1; place < needle.size(); ++place) {
    const size_t at = begin + 2 * place;
    if (text[at].symbol != needle.letters()[place].symbol) return begin;
    same_filler &= text[at - 1].symbol == text[begin + 1].symbol;
    digits &= IsAsciiDigit(text[at - 1].symbol);
  }
  constexpr double kBitsAmongAnyLetters = 30;
  if (BitsOneByOne(needle.letters()) <
      (same_filler || digits ? kBitsForAll : kBitsAmongAnyLetters))
    return begin;
  return text.GapAt(end) == Gap::kNone ? end + 1 : end;
}

// "crrct hrs".
size_t ReadWithoutVowels(const Needle& needle, const Letters& text,
                         size_t begin) {
  constexpr size_t kFewestLeft = 5;
  constexpr std::u32string_view kVowels = U"aeiou";
  size_t end = begin;
  for (const Letter& letter : needle.letters()) {
    if (kVowels.find(letter.symbol) != std::u32string_view::npos) continue;
    if (end == text.size() || text[end].symbol != letter.symbol) return begin;
    ++end;
  }
  const std::span<const Letter> found = text.In({begin, end});
  const bool tells = found.size() >= kFewestLeft &&
                     found.size() < needle.size() && !AreDigits(found) &&
                     BitsOneByOne(found) >= kBitsForAll + 2;
  return tells ? end : begin;
}

}  // namespace

void FindRespellings(const Needle& needle, const Letters& text, Hits& out) {
  constexpr size_t kShortestRespelt = 4;
  struct Respelling {
    std::string_view form;
    size_t (*read)(const Needle&, const Letters&, size_t);
  };
  static constexpr Respelling kRespellings[] = {
      {"with letters repeated", ReadStretched},
      {"with filler between its letters", ReadPadded},
      {"without its vowels", ReadWithoutVowels}};
  if (needle.size() < kShortestRespelt || AreDigits(needle.letters())) return;
  const std::span<const Letter> wanted = needle.letters();
  for (const size_t begin : text.starts()) {
    const char32_t first = text[begin].symbol;
    if (first != wanted[0].symbol && first != wanted[1].symbol) continue;
    for (const auto& [form, read] : kRespellings) {
      if (first != wanted[0].symbol && read != ReadWithoutVowels) continue;
      const size_t end = read(needle, text, begin);
      if (end > begin && text.IsWords({begin, end}))
        out.push_back({.ranges = {{begin, end}}, .form = form});
    }
  }
}

}  // namespace vectorguard
