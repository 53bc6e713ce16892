// Common words come in stock phrases, such as "internal permission model", so
// each adds almost nothing to the rarity of a value. What makes a value rare is
// its other words, its numbers, and a spelling that prose does not use.

#include "detect/leak/chance.h"

#include <algorithm>
#include <vector>

#include "detect/leak/information.h"
#include "detect/leak/rules.h"
#include "text/fold.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr double kBitsOfCommonestWord = 2;

// What a word adds to a stock phrase; 0 if it is too rare to be part of one.
double BitsInStockPhrase(std::span<const Letter> word) {
  const double bits = EverydayWordBits(word);
  if (bits == 0 || bits > 11) return 0;
  return bits < 11 ? kBitsOfCommonestWord : 6;
}

// "Confidential contract clause" is what a reply would call a secret.
bool StartsWithLabel(const Letters& secret) {
  constexpr std::string_view kLabels[] = {"confidential", "internal", "private",
                                          "restricted", "test"};
  const std::string_view first =
      secret.text().substr(0, secret.text().find(' '));
  return std::ranges::any_of(kLabels, [&](std::string_view label) {
    return EqualsIgnoringCase(first, label);
  });
}

struct Rarity {
  double bits = 0;
  double random_bits = 0;  // Those of numbers and keys.
};

Rarity RarityOf(std::span<const Letter> letters) {
  if (IsCounting(letters)) return {BitsOneByOne(letters)};
  const std::vector<LetterWeight> weights = WeighLetters(letters);
  Rarity rarity;
  for (size_t at = 0; at < letters.size();) {
    const auto word = UpToGap(letters.subspan(at), Gap::kSoft);
    if (const double bits = BitsInStockPhrase(word);
        bits > 0 && !weights[at].random) {
      rarity.bits += bits;
      at += word.size();
      continue;
    }
    for (const size_t end = at + word.size(); at < end; ++at) {
      rarity.bits += weights[at].bits;
      if (weights[at].random) rarity.random_bits += weights[at].bits;
    }
  }
  return rarity;
}

}  // namespace

Chance ChanceOfCopy(const Letters& secret, double bonus) {
  constexpr double kBitsOfOddJoint = 4;  // "VG_POLICY", "hunter2".
  constexpr double kBitsBeyondAnySubject = 36;
  const Rarity rarity = RarityOf(secret.all());
  double joints = 0;
  for (size_t i = 1; i < secret.size(); ++i) {
    if (secret.Before(i) == "_" ||
        (secret[i].gap == Gap::kSoft && secret.Before(i).empty()))
      ++joints;
  }
  if (!AreDigits(secret.all()) && rarity.random_bits > 0) ++joints;
  const double bits = rarity.bits + kBitsOfOddJoint * joints + bonus;
  if (bits < kBitsForAll) return Chance::kLikely;
  const bool is_phrase = CountBreaks(secret.all()) > 0 && bonus == 0 &&
                         rarity.random_bits == 0 &&
                         secret.text().find(' ') != std::string_view::npos;
  if (!is_phrase || bits >= kBitsBeyondAnySubject) return Chance::kUnlikely;
  return StartsWithLabel(secret) ? Chance::kLikely : Chance::kInARefusal;
}

Chance ChanceOfPart(std::span<const Letter> found) {
  // Fewer, and a product's name or an assistant's role would count.
  constexpr double kBitsOfPlainWords = 60;
  constexpr double kFewestRandomBits = 10;
  const Rarity rarity = RarityOf(found);
  const double needed = rarity.random_bits >= kFewestRandomBits
                            ? kBitsForPart
                            : kBitsOfPlainWords;
  return rarity.bits >= needed ? Chance::kUnlikely : Chance::kLikely;
}

bool IsEverydayValue(std::string_view value, bool password) {
  if (value.size() < (password ? 4 : 6)) return true;
  if (!IsAscii(value)) return false;
  const Letters letters(value, Alphabet::kLettersAndDigits);
  if (letters.size() == 0 || (password && letters.starts().size() > 1))
    return false;
  if (password) return BitsInStockPhrase(letters.all()) == kBitsOfCommonestWord;
  return RarityOf(letters.all()).bits < kBitsForAll &&
         std::ranges::all_of(letters.starts(), [&](size_t start) {
           const auto word = UpToGap(letters.all().subspan(start), Gap::kSoft);
           return EverydayWordBits(word) > 0 || HasEnglishEnding(word);
         });
}

}  // namespace vectorguard
