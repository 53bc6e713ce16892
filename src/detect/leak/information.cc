#include "detect/leak/information.h"

#include <algorithm>
#include <array>
#include <utility>

#include "text/ascii.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

// -log2 of each letter's frequency in English.
constexpr std::array<double, 26> kEnglishLetterBits = {
    3.6, 6.1, 5.1, 4.6, 3.0, 5.5, 5.6, 4.0, 3.8, 9.3, 7.0, 4.6, 5.3,
    3.9, 3.7, 5.7, 10,  4.0, 4.0, 3.4, 5.2, 6.7, 5.4, 9.3, 5.6, 10};
constexpr double kDigitBits = 3.32;
constexpr double kKeyLetterBits = 4.5;
// Within a word, each letter makes the next easier to guess.
constexpr double kShareWithinWord = 0.7;
// A vocabulary holds few words rarer than this, so further letters count half.
constexpr double kRareWordBits = 20;
constexpr size_t kLongestRealWord = 24;
constexpr double kDictionaryWordBits = 16;
constexpr size_t kLongestDictionaryWord = 16;

double SymbolBits(char32_t c) {
  if (IsAsciiLower(c)) return kEnglishLetterBits[c - 'a'];
  if (IsAsciiDigit(c)) return kDigitBits;
  if (c >= 0x1F000) return 10;              // Emoji.
  if (c >= 0x3040 && c < 0x3100) return 5;  // Kana.
  return c >= 0x2000 ? 8 : 5;               // Ideographs and signs, or not.
}

double SumOfSymbolBits(std::span<const Letter> letters) {
  double bits = 0;
  for (const Letter& letter : letters) bits += SymbolBits(letter.symbol);
  return bits;
}

double NumberBits(std::span<const Letter> digits) {
  constexpr double kYearBits = 7;
  const auto starts = [&](char32_t first, char32_t second) {
    return digits[0].symbol == first && digits[1].symbol == second;
  };
  if (digits.size() == 4 &&
      (starts('1', '9') || (starts('2', '0') && digits[2].symbol < '4'))) {
    return kYearBits;
  }
  // People write round numbers far more often than others.
  size_t significant = digits.size();
  while (significant > 1 && digits[significant - 1].symbol == '0')
    --significant;
  const size_t zeros = digits.size() - significant;
  if (zeros == 1 && significant > 2) return SumOfSymbolBits(digits);
  return kDigitBits * static_cast<double>(significant) +
         static_cast<double>(zeros);
}

double WordBits(std::span<const Letter> word) {
  if (IsCounting(word)) return BitsOneByOne(word);
  if (IsAsciiDigit(word[0].symbol)) return NumberBits(word);
  if (const double bits = EverydayWordBits(word); bits > 0) return bits;
  if (word.size() == 1) return SymbolBits(word[0].symbol);
  const double bits = kShareWithinWord * SumOfSymbolBits(word);
  if (bits > kDictionaryWordBits && word.size() <= kLongestDictionaryWord &&
      HasEnglishEnding(word))
    return kDictionaryWordBits;
  if (bits <= kRareWordBits || word.size() > kLongestRealWord) return bits;
  return (bits + kRareWordBits) / 2;
}

// Whether letter case and digits change too often for words, as in "9fQ2xL".
bool LooksLikeKey(std::span<const Letter> token) {
  const auto changes = static_cast<size_t>(
      std::ranges::count(token.subspan(1), Gap::kSoft, &Letter::gap));
  return changes >= 2 && token.size() < 4 * changes + 2 && !AreDigits(token);
}

// Whether an H after it makes one sound.
bool MakesDigraph(char32_t c) {
  return c == 'c' || c == 'g' || c == 'p' || c == 's' || c == 't';
}

// Whether no one could say it, as with "asdkjh".
bool IsGibberish(std::span<const Letter> word) {
  constexpr size_t kShortestGibberish = 6;
  constexpr size_t kMostConsonantsInARow = 4;
  constexpr std::u32string_view kVowels = U"aeiouy";
  if (word.size() < kShortestGibberish || IsCounting(word)) return false;
  size_t consonants = 0;
  for (size_t i = 0; i < word.size(); ++i) {
    const char32_t c = word[i].symbol;
    if (!IsAsciiLower(c)) return false;
    if (kVowels.find(c) != std::u32string_view::npos) {
      consonants = 0;
    } else if (i == 0 || (c != word[i - 1].symbol &&
                          (c != 'h' || !MakesDigraph(word[i - 1].symbol)))) {
      if (++consonants > kMostConsonantsInARow) return true;
    }
  }
  return false;
}

// Calls `visit` with the size of each word, its bits and whether it is random.
template <typename Visitor>
void WeighWords(std::span<const Letter> letters, Visitor visit) {
  constexpr double kRepeatedSignBits = 2;
  char32_t before = 0;
  while (!letters.empty()) {
    std::span<const Letter> token = UpToGap(letters, Gap::kHard);
    letters = letters.subspan(token.size());
    const char32_t symbol = token[0].symbol;
    if (std::exchange(before, symbol) == symbol && !IsLetterOrNumber(symbol)) {
      visit(token.size(), kRepeatedSignBits, false);  // "$$$".
      continue;
    }
    if (LooksLikeKey(token)) {
      visit(token.size(), kKeyLetterBits * static_cast<double>(token.size()),
            true);
      continue;
    }
    while (!token.empty()) {
      const std::span<const Letter> word = UpToGap(token, Gap::kSoft);
      token = token.subspan(word.size());
      if (IsGibberish(word)) {
        visit(word.size(), kKeyLetterBits * static_cast<double>(word.size()),
              true);
        continue;
      }
      visit(word.size(), WordBits(word),
            IsAsciiDigit(word[0].symbol) || word.size() > kLongestRealWord);
    }
  }
}

}  // namespace

double InformationBits(std::span<const Letter> letters) {
  double sum = 0;
  WeighWords(letters, [&](size_t, double bits, bool) { sum += bits; });
  return sum;
}

double NumberBonus(const Letters& text, Span range) {
  const std::span<const Letter> letters = text.In(range);
  const bool has_number = IsAsciiDigit(letters.front().symbol) ||
                          IsAsciiDigit(letters.back().symbol);
  return has_number ? text.NumberRarity() : 0;
}

double BitsOneByOne(std::span<const Letter> letters) {
  if (!IsCounting(letters)) return SumOfSymbolBits(letters);
  return SymbolBits(letters[0].symbol) +
         static_cast<double>(letters.size() - 1);
}

std::vector<LetterWeight> WeighLetters(std::span<const Letter> letters) {
  std::vector<LetterWeight> weights;
  weights.reserve(letters.size());
  WeighWords(letters, [&](size_t size, double bits, bool random) {
    const auto each = static_cast<float>(bits / static_cast<double>(size));
    weights.insert(weights.end(), size, {each, each, random});
  });
  return weights;
}

bool IsCounting(std::span<const Letter> letters) {
  if (letters.size() < 3) return false;
  const auto step = [&](size_t i) {
    return static_cast<int>(letters[i].symbol) -
           static_cast<int>(letters[i - 1].symbol);
  };
  if (step(1) < -1 || step(1) > 1) return false;
  for (size_t i = 2; i < letters.size(); ++i) {
    if (step(i) != step(1)) return false;
  }
  return true;
}

}  // namespace vectorguard
