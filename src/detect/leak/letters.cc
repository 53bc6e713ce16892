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
  kShapeCount,
};

constexpr std::array<Shape, 128> AsciiShapes(Shape punctuation) {
  std::array<Shape, 128> shapes = {};
  for (size_t c = 0; c < shapes.size(); ++c) {
    if (c > ' ') shapes[c] = punctuation;
    if (IsAsciiLower(c)) shapes[c] = kLower;
    if (IsAsciiUpper(c)) shapes[c] = kUpper;
    if (IsAsciiDigit(c)) shapes[c] = kDigit;
  }
  return shapes;
}

constexpr auto kWithoutPunctuation = AsciiShapes(kDropped);
constexpr auto kWithPunctuation = AsciiShapes(kWordByItself);

constexpr Gap GapBetween(size_t before, size_t after) {
  if (after == kSyllableEnd && before != kDropped) return Gap::kNone;
  if (before == kDropped || before >= kWordByItself || after >= kWordByItself) {
    return Gap::kHard;
  }
  const bool soft = (before == kDigit) != (after == kDigit) ||
                    (before == kLower && after == kUpper);
  return soft ? Gap::kSoft : Gap::kNone;
}

constexpr auto kGapsByShape = [] {
  std::array<std::array<Gap, kShapeCount>, kShapeCount> gaps = {};
  for (size_t before = 0; before < kShapeCount; ++before) {
    for (size_t after = 0; after < kShapeCount; ++after) {
      gaps[before][after] = GapBetween(before, after);
    }
  }
  return gaps;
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
  const size_t all = Letters(secret, Alphabet::kPunctuation).size();
  for (const Alphabet alphabet :
       {Alphabet::kLettersAndDigits, Alphabet::kPictures}) {
    const Letters kept(secret, alphabet);
    const bool has_pictures =
        alphabet == Alphabet::kPictures &&
        std::ranges::any_of(
            kept.all(), [](const Letter& letter) { return letter.size > 1; });
    if (kept.size() == all ||
        (2 * kept.size() > all &&
         (kept.size() >= kEnoughLetters || has_pictures))) {
      return alphabet;
    }
  }
  return Alphabet::kPunctuation;
}

Letters::Letters(std::string_view folded, Alphabet alphabet)
    : text_(folded), letters_(folded.size()) {
  const auto& shapes = alphabet == Alphabet::kPunctuation ? kWithPunctuation
                                                          : kWithoutPunctuation;
  Letter* out = letters_.data();
  Shape before = kDropped;
  size_t joined_at = std::string_view::npos;
  for (size_t at = 0; at < folded.size();) {
    Utf8Character next = {static_cast<uint8_t>(folded[at]), 1};
    Shape shape = kDropped;
    if (next.code_point >= shapes.size()) {
      next = ReadUtf8(folded.substr(at));
      shape = ShapeOutsideAscii(next.code_point, alphabet);
    } else {
      shape = shapes[next.code_point];
      next.code_point = ToAsciiLower(next.code_point);
      if ((next.code_point == '\'' || next.code_point == ',') &&
          shape == kDropped && JoinsNeighbours(folded, at)) {
        joined_at = at + 1;
      }
    }
    // Written even if dropped: a branch here would be mispredicted once a word.
    *out = {next.code_point, static_cast<uint32_t>(at),
            static_cast<uint8_t>(next.size),
            at == joined_at ? Gap::kSoft : kGapsByShape[before][shape]};
    out += shape == kDropped ? 0 : 1;
    before = shape;
    at += next.size;
  }
  letters_.resize(static_cast<size_t>(out - letters_.data()));
  starts_.resize(size());
  size_t count = 0;
  for (uint32_t i = 0; i < size(); ++i) {
    starts_[count] = i;
    count += letters_[i].gap == Gap::kNone ? 0 : 1;
  }
  starts_.resize(count);
}

bool Letters::IsWords(Span range) const {
  const Gap before = GapAt(range.begin);
  const Gap after = GapAt(range.end);
  return before != Gap::kNone && after != Gap::kNone &&
         (before == Gap::kHard || after == Gap::kHard);
}

Span Letters::Bytes(Span range) const {
  const Letter& last = letters_[range.end - 1];
  return {letters_[range.begin].at, size_t{last.at} + last.size};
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
    for (const size_t start : starts_) {
      numbers += IsAsciiDigit(letters_[start].symbol) ? 1 : 0;
    }
    number_rarity_ = std::min(kRarestNumbers, std::log2(words / numbers));
  }
  return number_rarity_;
}

bool HaveSameSymbols(std::span<const Letter> a, std::span<const Letter> b) {
  return std::ranges::equal(a, b, {}, &Letter::symbol, &Letter::symbol);
}

bool AreDigits(std::span<const Letter> letters) {
  return std::ranges::all_of(letters, [](const Letter& letter) {
    return IsAsciiDigit(letter.symbol);
  });
}

}  // namespace vectorguard
