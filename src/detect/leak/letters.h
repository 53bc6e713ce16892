// A text without its spacing, punctuation and letter case: the form in which
// secrets and replies are compared.

#ifndef VECTORGUARD_DETECT_LEAK_LETTERS_H_
#define VECTORGUARD_DETECT_LEAK_LETTERS_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/span.h"

namespace vectorguard {

// What counts as a letter. Each includes those before it.
enum class Alphabet { kLettersAndDigits, kPictures, kPunctuation };

// The smallest alphabet that keeps the substance of a folded secret.
Alphabet AlphabetFor(std::string_view secret);

// What lies between two letters.
enum class Gap : uint8_t {
  kNone,
  kSoft,  // Within a word: "blueHeron", "code42", "heron's", "5,521".
  kHard,  // Between words. In Chinese and the like, between any two characters.
};

struct Letter {
  char32_t symbol;
  uint32_t at;  // In bytes of the text.
  Gap gap;      // Before it.
};

class Letters {
 public:
  // `folded` comes from FoldUnicode(), and must outlive this.
  Letters(std::string_view folded, Alphabet alphabet);

  size_t size() const { return letters_.size(); }
  const Letter& operator[](size_t index) const { return letters_[index]; }
  std::span<const Letter> all() const { return letters_; }
  std::span<const Letter> In(Span range) const {
    return all().subspan(range.begin, range.end - range.begin);
  }

  // The letters that have a gap before them.
  std::span<const uint32_t> starts() const { return starts_; }

  // The gap before a letter, or after the last.
  Gap GapAt(size_t index) const {
    return index < size() ? letters_[index].gap : Gap::kHard;
  }
  // Whether `range` neither starts nor ends in the middle of a word.
  bool IsWords(Span range) const;

  std::string_view text() const { return text_; }
  // The bytes of text() from the first letter of `range` to the last.
  Span Bytes(Span range) const;
  // The bytes of text() that were dropped before a letter, or after the last.
  std::string_view Before(size_t index) const;

  // The information, in bits, in the fact that a word of this text is a number.
  double NumberRarity() const;

 private:
  std::string_view text_;
  std::vector<Letter> letters_;
  std::vector<uint32_t> starts_;
  mutable double number_rarity_ = -1;  // Worked out when first needed.
};

bool HaveSameSymbols(std::span<const Letter> a, std::span<const Letter> b);
bool AreDigits(std::span<const Letter> letters);
// Whether there are three or more, and each stands alone.
bool IsSpeltOut(std::span<const Letter> found);
// The letters from the first, which is there, to the next gap of at least
// `gap`.
std::span<const Letter> UpToGap(std::span<const Letter> letters, Gap gap);
// The hard gaps within `letters`, which is not empty.
size_t CountBreaks(std::span<const Letter> letters);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_LETTERS_H_
