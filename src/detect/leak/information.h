// Estimates the information content of some text: how unlikely it is to be
// written by chance. Text of n bits is expected once in 2^n words. Bits add up
// where probabilities multiply, so one threshold serves for words, numbers,
// keys and any mixture of them. An everyday word is looked up, a number is
// weighed by its digits, and any other word by the frequencies of its letters.

#ifndef VECTORGUARD_DETECT_LEAK_INFORMATION_H_
#define VECTORGUARD_DETECT_LEAK_INFORMATION_H_

#include <span>
#include <string_view>
#include <vector>

#include "detect/leak/letters.h"

namespace vectorguard {

// Of the letters as running text.
double InformationBits(std::span<const Letter> letters);

// What a part of a text gains by being a number, where numbers are rare.
double NumberBonus(const Letters& text, Span range);

// Of the letters drawn one at a time, as in an acrostic.
double BitsOneByOne(std::span<const Letter> letters);

// One letter's share of the information in a text.
struct LetterWeight {
  float in_secret = 0;
  float bits = 0;       // What is left of that once others may know the letter.
  bool random = false;  // It is part of a key or a number, not of a word.
};
std::vector<LetterWeight> WeighLetters(std::span<const Letter> letters);

// Whether the letters repeat or count, as in "0000", "4321" and "abc".
bool IsCounting(std::span<const Letter> letters);

// The information in an everyday English word, or 0 for any other.
double EverydayWordBits(std::span<const Letter> letters);

// Whether it ends as words of the dictionary do, in "-ity", "-ing" or the like.
bool HasEnglishEnding(std::span<const Letter> letters);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_INFORMATION_H_
