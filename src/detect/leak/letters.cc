#include "detect/leak/letters.h"

#include <algorithm>
#include <array>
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
  kOutsideAscii,
  kShapeCount,
};

struct ByteMeaning {
  uint8_t symbol;
  Shape shape;
};

constexpr std::array<ByteMeaning, 256> ByteMeanings(Shape punctuation) {
  std::array<ByteMeaning, 256> bytes = {};
  for (size_t c = 0; c < bytes.size(); ++c) {
    Shape shape = c > ' ' ? punctuation : kDropped;
    if (shape == kDropped && (c == '\'' || c == ',')) shape = kJoiner;
    if (IsAsciiLower(c)) shape = kLower;
    if (IsAsciiUpper(c)) shape = kUpper;
    if (IsAsciiDigit(c)) shape = kDigit;
    if (c >= 0x80) shape = kOutsideAscii;
    bytes[c] = {static_cast<uint8_t>(ToAsciiLower(c)), shape};
  }
  return bytes;
}

constexpr auto kWithoutPunctuation = ByteMeanings(kDropped);
constexpr auto kWithPunctuation = ByteMeanings(kWordByItself);

constexpr Gap GapBetween(size_t before, size_t after) {
  if (before == kJoiner) return Gap::kSoft;
  if (after == kSyllableEnd && before != kDropped) return Gap::kNone;
  if (before == kDropped || before >= kWordByItself || after >= kWordByItself) {
    return Gap::kHard;
  }
  const bool soft = (before == kDigit) != (after == kDigit) ||
                    (before == kLower && after == kUpper);
  return soft ? Gap::kSoft : Gap::kNone;
}

// What a character of one shape adds after one of another.
struct alignas(16) Step {
  uint32_t letters;
  uint32_t starts;
  Gap gap;
};

// By the shape after, then the shape before.
constexpr auto kSteps = [] {
  std::array<std::array<Step, kShapeCount>, kShapeCount> steps = {};
  for (size_t before = 0; before < kShapeCount; ++before) {
    for (size_t after = kLower; after < kShapeCount; ++after) {
      const Gap gap = GapBetween(before, after);
      steps[after][before] = {1, gap == Gap::kNone ? 0U : 1U, gap};
    }
  }
  return steps;
}();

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
  if (at == 0) return false;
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

Letters::Letters(std::string_view folded, Alphabet alphabet)
    : text_(folded),
      letters_(std::make_unique_for_overwrite<Letter[]>(folded.size())),
      starts_(std::make_unique_for_overwrite<uint32_t[]>(folded.size())) {
  const auto& bytes = alphabet == Alphabet::kPunctuation ? kWithPunctuation
                                                         : kWithoutPunctuation;
  Letter* const letters = letters_.get();
  uint32_t* const starts = starts_.get();
  uint32_t count = 0;
  uint32_t start_count = 0;
  size_t before = kDropped;
  // Writes even what is dropped: a branch would be mispredicted once a word.
  const auto add = [&](char32_t symbol, size_t at, size_t shape) {
    const Step& step = kSteps[shape][before];
    letters[count] = {symbol, static_cast<uint32_t>(at), step.gap};
    starts[start_count] = count;
    count += step.letters;
    start_count += step.starts;
    before = shape;
  };
  for (size_t at = 0; at < folded.size();) {
    // A loop with no calls in it keeps everything in registers.
    for (; at < folded.size(); ++at) {
      const ByteMeaning& byte = bytes[static_cast<uint8_t>(folded[at])];
      if (byte.shape >= kJoiner) break;
      add(byte.symbol, at, byte.shape);
    }
    if (at == folded.size()) break;
    if (IsHighByte(folded[at])) {
      const Utf8Character next = ReadUtf8(folded.substr(at));
      add(next.code_point, at, ShapeOutsideAscii(next.code_point, alphabet));
      at += next.size;
    } else {
      before = JoinsNeighbours(folded, at++) ? kJoiner : kDropped;
    }
  }
  size_ = count;
  start_count_ = start_count;
}

bool Letters::IsWords(Span range) const {
  const Gap before = GapAt(range.begin);
  const Gap after = GapAt(range.end);
  return before != Gap::kNone && after != Gap::kNone &&
         (before == Gap::kHard || after == Gap::kHard);
}

Span Letters::Bytes(Span range) const {
  const Letter& last = letters_[range.end - 1];
  const size_t size =
      last.symbol < 0x80 ? 1 : ReadUtf8(text_.substr(last.at)).size;
  return {letters_[range.begin].at, last.at + size};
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
    const auto words = static_cast<double>(64 + start_count_);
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
