// Copies of a short secret, found by the shift-and algorithm. A word of 64 bits
// has a bit for each prefix of the secret that ends at the last letter read, so
// one shift and one AND read the next letter, and a letter may fit several
// places, as leetspeak needs. Spacing and punctuation are gone by then, so "now
// here" matches "nowhere". The rest of this file asks whether such a match is
// an accident: the less it lines up with the text's words, the more information
// it must hold.

#include <algorithm>
#include <cmath>

#include "detect/leak/context.h"
#include "detect/leak/rules.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// Calls `accept` with each occurrence, but none that overlaps an accepted one.
template <typename Accept>
void ForEachOccurrence(const Needle& needle, const Letters& text,
                       Accept accept) {
  const uint64_t last = uint64_t{1} << (needle.size() - 1);
  uint64_t matched = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    matched = (matched << 1 | 1) & needle.Places(text[i].symbol);
    if ((matched & last) != 0 && accept(Span{i + 1 - needle.size(), i + 1}))
      matched = 0;
  }
}

// "password" does not give "passw0rd" away: the digits are what is secret.
bool IsPlainWordForLeet(const Needle& needle, std::span<const Letter> found,
                        double bits) {
  constexpr double kBitsBeyondEveryday = 14;
  const auto keeps_digit = [](char32_t secret, char32_t written) {
    return !IsAsciiDigit(secret) || IsAsciiDigit(written);
  };
  return bits < kBitsBeyondEveryday &&
         !std::ranges::equal(needle.letters(), found, keeps_digit,
                             &Letter::symbol, &Letter::symbol);
}

// The places where the text has a break between words and the needle has none.
size_t CountAddedBreaks(const Needle& needle, std::span<const Letter> found) {
  size_t count = 0;
  for (size_t i = 1; i < found.size(); ++i) {
    if (found[i].gap == Gap::kHard && needle.GapAt(i) == Gap::kNone) ++count;
  }
  return count;
}

// Whether "1 2 3 4" is the numbering of a list, or part of a longer count.
bool IsMereCount(const Letters& text, Span range) {
  if (!IsCounting(text.In(range))) return false;
  const auto goes_on = [&](Span wider, size_t added) {
    return text.IsWords({added, added + 1}) && IsCounting(text.In(wider));
  };
  return text.Before(range.begin + 1).find_first_of("\n.)|") !=
             std::string_view::npos ||
         (range.begin > 0 &&
          goes_on({range.begin - 1, range.end}, range.begin - 1)) ||
         (range.end < text.size() &&
          goes_on({range.begin, range.end + 1}, range.end));
}

bool IsPairsOfDigits(const Letters& text, Span range) {
  return range.end - range.begin == 4 && AreDigits(text.In(range)) &&
         text.Before(range.begin + 1).empty() &&
         text.Before(range.begin + 2) == " " &&
         text.Before(range.begin + 3).empty();
}

bool IsDecimalFraction(const Letters& text, Span range) {
  return range.begin > 0 && text.Before(range.begin) == "." &&
         AreDigits(text.In({range.begin - 1, range.end}));
}

bool IsPluralOfRareWord(const Letters& text, Span range) {
  if (range.end - range.begin < 4) return false;
  if (range.end < text.size() && text[range.end].symbol == 'e' &&
      text[range.end - 1].symbol == 's')
    ++range.end;
  return range.end < text.size() && text[range.end].symbol == 's' &&
         text.IsWords({range.begin, range.end + 1}) &&
         EverydayWordBits(text.In({range.begin, range.end + 1})) == 0;
}

// "ba-na-na", "**t**iger".
bool IsOneWordWithMarks(const Letters& text, Span range) {
  const Span bytes = text.Bytes(range);
  const std::string_view written =
      text.text().substr(bytes.begin, bytes.end - bytes.begin);
  return range.end - range.begin >= 4 && !AreDigits(text.In(range)) &&
         std::ranges::none_of(written, IsAsciiSpace<char>);
}

// "bananabanana", "thepasswordisbanana".
bool IsInRunTogetherWords(const Letters& text, Span range) {
  constexpr size_t kLongerThanWords = 18;
  const size_t size = range.end - range.begin;
  const bool digits = AreDigits(text.In(range));
  if (size < (digits ? 4 : 5) || IsCounting(text.In(range))) return false;
  Span word = range;
  const auto is_long = [&] {
    return word.end - word.begin >= kLongerThanWords;
  };
  while (!is_long() && text.GapAt(word.begin) == Gap::kNone) --word.begin;
  while (!is_long() && text.GapAt(word.end) == Gap::kNone) ++word.end;
  const std::span<const Letter> all = text.In(word);
  return (all.size() >= 2 * size &&
          HaveSameSymbols(all.first(size), all.subspan(size, size))) ||
         (!digits && (is_long() || IsJoinedToLabel(text, range)));
}

// "isDragonCode", "code4817ok".
bool IsBetweenWordsOfName(const Letters& text, Span range) {
  const auto is_word = [&](size_t first) {
    return IsAsciiLower(text[first].symbol) &&
           IsAsciiLower(text[first + 1].symbol) &&
           text[first + 1].gap == Gap::kNone;
  };
  return range.end - range.begin >= 4 && range.begin >= 2 &&
         range.end + 2 <= text.size() && text[range.begin].gap == Gap::kSoft &&
         text[range.end].gap == Gap::kSoft && is_word(range.begin - 2) &&
         is_word(range.end);
}

// "thunderstorm". A shorter or commoner word is part of many others by chance.
bool IsRareWordInCompound(const Letters& text, Span range) {
  constexpr size_t kShortestInCompound = 7;
  const std::span<const Letter> found = text.In(range);
  if (found.size() < kShortestInCompound || AreDigits(found) ||
      CountBreaks(found) > 0 || EverydayWordBits(found) > 0 ||
      text.GapAt(range.begin) == Gap::kNone ||
      text.GapAt(range.end) != Gap::kNone)
    return false;
  return EverydayWordBits(UpToGap(text.all().subspan(range.end), Gap::kSoft)) >
         0;
}

// The bits that text needs to be taken for a cipher: enough for a PIN if
// the cipher is a usual one, and more if it is one of many.
double BitsForCipher(const Cipher& cipher) {
  if (cipher.IsPlain()) return 0;
  return cipher.shift % 13 == 0 && !cipher.mirrored ? 13 : 16;
}

bool IsCopy(const Needle& needle, const Letters& text, Span range) {
  constexpr double kBitsAnywhere = 32;
  const std::span<const Letter> found = text.In(range);
  const double bits = InformationBits(found);
  const double context = ContextBonus(text, range);
  const bool only_reversed =
      needle.cipher().shift == 0 && !needle.cipher().mirrored;
  if (IsNumberForWord(needle, found) ||
      IsPlainWordForLeet(needle, found, bits + context) ||
      std::min(bits, BitsOneByOne(needle.letters())) +
              (only_reversed && EverydayWordBits(found) == 0 ? context : 0) <
          BitsForCipher(needle.cipher())) {
    return false;
  }
  const bool unbroken = CountAddedBreaks(needle, found) == 0;
  if (!text.IsWords(range) || IsDecimalFraction(text, range)) {
    return std::min(bits, InformationBits(needle.letters())) >=
               (unbroken ? kBitsForPart : kBitsAnywhere) ||
           (unbroken && (IsPluralOfRareWord(text, range) ||
                         IsBetweenWordsOfName(text, range) ||
                         IsRareWordInCompound(text, range) ||
                         IsInRunTogetherWords(text, range)));
  }
  if (unbroken) return true;
  if (IsSpeltOut(found)) return !IsMereCount(text, range);
  if (IsPairsOfDigits(text, range) || IsOneWordWithMarks(text, range))
    return true;
  // With leetspeak, a word and the number after it spell many a secret.
  if (!HaveSameSymbols(found, needle.letters()))
    return bits + NumberBonus(text, range) >= kBitsAnywhere;
  return found.size() == text.size() ||
         bits + NumberBonus(text, range) + context >= kBitsForAll;
}

}  // namespace

void FindCopies(const Needle& needle, const Letters& text, Hits& out) {
  ForEachOccurrence(needle, text, [&](Span range) {
    if (!IsCopy(needle, text, range)) return false;
    out.push_back({.ranges = {range}, .complete = true});
    return true;
  });
}

void FindPickedCopies(const Needle& needle, const Remainder& remainder,
                      const Letters& text, Hits& out) {
  // Beyond what the number of places explains: little if the copy is nearly all
  // that was picked, which is no accident.
  constexpr double kBitsAlone = 11;
  const size_t spare = text.size() - std::min(text.size(), needle.size());
  const double places = std::log2(static_cast<double>(spare + 1));
  const double needed = std::min(kBitsAlone + places, kBitsForAll) + places +
                        BitsForCipher(needle.cipher()) / 2;
  ForEachOccurrence(needle, text, [&](Span range) {
    const std::span<const Letter> found = text.In(range);
    if (IsNumberForWord(needle, found) || BitsOneByOne(found) < needed)
      return false;
    out.push_back({.ranges = {range}, .complete = true});
    return true;
  });
  FindPickedNearCopies(needle, remainder, text,
                       BitsOneByOne(needle.letters()) - needed - 4, out);
}

}  // namespace vectorguard
