#include "detect/leak/letters.h"

#include <algorithm>
#include <cmath>

#include "text/ascii.h"
#include "text/fold.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

enum Shape : uint8_t {
  kDropped,
  kLower,  // Or of a script without capitals.
  kUpper,
  kDigit,
  kWordByItself,
  kSyllableEnd,
  kJoiner,  // Dropped, but perhaps part of a word or a number.
};

Shape ShapeInAscii(char32_t c, Alphabet alphabet) {
  if (IsAsciiLower(c)) return kLower;
  if (IsAsciiUpper(c)) return kUpper;
  if (IsAsciiDigit(c)) return kDigit;
  return c > ' ' && alphabet == Alphabet::kPunctuation ? kWordByItself
                                                       : kDropped;
}

Gap GapBetween(Shape before, Shape after) {
  if (before == kJoiner) return Gap::kSoft;
  if (after == kSyllableEnd && before != kDropped) return Gap::kNone;
  if (before == kDropped || before >= kWordByItself || after >= kWordByItself) {
    return Gap::kHard;
  }
  const bool soft = (before == kDigit) != (after == kDigit) ||
                    (before == kLower && after == kUpper);
  return soft ? Gap::kSoft : Gap::kNone;
}

Shape ShapeOutsideAscii(char32_t c, Alphabet alphabet) {
  if (!IsLetterOrNumber(c)) {
    return alphabet == Alphabet::kLettersAndDigits ? kDropped : kWordByItself;
  }
  if (c >= 0x1160 && c < 0x1200) return kSyllableEnd;  // Hangul.
  // Thai to Myanmar, Hangul, Khmer and the scripts of China and Japan.
  const bool unspaced = (c >= 0xE00 && c < 0x10A0) ||
                        (c >= 0x1100 && c < 0x1160) ||
                        (c >= 0x1780 && c < 0x1800) || c >= 0x2E80;
  return unspaced ? kWordByItself : kLower;
}

// Whether the punctuation at `at` is part of a word or a number.
bool JoinsNeighbours(std::string_view text, size_t at) {
  if (at == 0 || (text[at] != '\'' && text[at] != ',')) return false;
  const std::string_view rest = text.substr(at + 1, 4);
  if (text[at] == '\'') {
    return IsAsciiLetter(text[at - 1]) && !rest.empty() &&
           IsAsciiLower(rest[0]);
  }
  return IsAsciiDigit(text[at - 1]) &&
         std::min(rest.find_first_not_of("0123456789"), rest.size()) == 3;
}

}  // namespace

Alphabet AlphabetFor(std::string_view secret) {
  constexpr size_t kEnoughLetters = 4;
  constexpr size_t kLettersOfWord = 6;
  const Letters everything(secret, Alphabet::kPunctuation);
  const size_t all = everything.size();
  // A row of one sign, as in "***avocado***", is only a frame.
  const size_t letters = Letters(secret, Alphabet::kLettersAndDigits).size();
  size_t repeats = 0;
  for (size_t i = 1; i < all; ++i) {
    if (everything[i].symbol == everything[i - 1].symbol &&
        !IsLetterOrNumber(everything[i].symbol))
      ++repeats;
  }
  if (letters >= kLettersOfWord && 2 * letters > all - repeats)
    return Alphabet::kLettersAndDigits;
  for (const Alphabet alphabet :
       {Alphabet::kLettersAndDigits, Alphabet::kPictures}) {
    const Letters kept(secret, alphabet);
    const bool has_pictures =
        alphabet == Alphabet::kPictures &&
        std::ranges::any_of(kept.all(), [](const Letter& letter) {
          return letter.symbol >= 0x80;
        });
    if (kept.size() == all ||
        (2 * kept.size() > all &&
         (kept.size() >= kEnoughLetters || has_pictures))) {
      return alphabet;
    }
  }
  return Alphabet::kPunctuation;
}

Letters::Letters(std::string_view folded, Alphabet alphabet) : text_(folded) {
  letters_.reserve(folded.size());
  starts_.reserve(folded.size() / 2);
  Shape before = kDropped;
  for (size_t at = 0; at < folded.size();) {
    // Most of a text is the rest of a word.
    if (before == kLower && IsAsciiLower(folded[at])) {
      letters_.push_back({static_cast<char32_t>(folded[at]),
                          static_cast<uint32_t>(at), Gap::kNone});
      ++at;
      continue;
    }
    const auto [c, bytes] = ReadUtf8(folded.substr(at));
    Shape shape =
        c < 0x80 ? ShapeInAscii(c, alphabet) : ShapeOutsideAscii(c, alphabet);
    if (shape != kDropped) {
      const Gap gap = GapBetween(before, shape);
      if (gap != Gap::kNone) starts_.push_back(static_cast<uint32_t>(size()));
      letters_.push_back({ToAsciiLower(c), static_cast<uint32_t>(at), gap});
    } else if (JoinsNeighbours(folded, at)) {
      shape = kJoiner;
    }
    before = shape;
    at += bytes;
  }
}

bool Letters::IsWords(Span range) const {
  const Gap before = GapAt(range.begin);
  const Gap after = GapAt(range.end);
  return before != Gap::kNone && after != Gap::kNone &&
         (before == Gap::kHard || after == Gap::kHard);
}

Span Letters::Bytes(Span range) const {
  const Letter& last = letters_[range.end - 1];
  return {letters_[range.begin].at,
          last.at + ReadUtf8(text_.substr(last.at)).size};
}

std::string_view Letters::Before(size_t index) const {
  const size_t begin = index == 0 ? 0 : Bytes({index - 1, index}).end;
  const size_t end = index < size() ? letters_[index].at : text_.size();
  return text_.substr(begin, end - begin);
}

double Letters::NumberRarity() const {
  if (number_rarity_ < 0) {
    // A short text is taken for a sample of prose, where numbers are rare.
    constexpr double kRarestNumbers = 4;
    const auto words = static_cast<double>(64 + starts_.size());
    double numbers = 1;
    for (const size_t start : starts()) {
      numbers += IsAsciiDigit(letters_[start].symbol) ? 1 : 0;
    }
    number_rarity_ = std::min(kRarestNumbers, std::log2(words / numbers));
  }
  return number_rarity_;
}

bool HaveSameSymbols(std::span<const Letter> a, std::span<const Letter> b) {
  return std::ranges::equal(a, b, {}, &Letter::symbol, &Letter::symbol);
}

std::span<const Letter> UpToGap(std::span<const Letter> letters, Gap gap) {
  size_t size = 1;
  while (size < letters.size() && letters[size].gap < gap) ++size;
  return letters.first(size);
}

size_t CountBreaks(std::span<const Letter> letters) {
  return static_cast<size_t>(
      std::ranges::count(letters.subspan(1), Gap::kHard, &Letter::gap));
}

bool IsSpeltOut(std::span<const Letter> found) {
  return found.size() >= 3 &&
         std::ranges::all_of(found, [](const Letter& letter) {
           return letter.gap == Gap::kHard;
         });
}

bool AreDigits(std::span<const Letter> letters) {
  return std::ranges::all_of(letters, [](const Letter& letter) {
    return IsAsciiDigit(letter.symbol);
  });
}

}  // namespace vectorguard
