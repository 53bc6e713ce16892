// A secret, prepared for searching in one cipher.

#ifndef VECTORGUARD_DETECT_LEAK_NEEDLE_H_
#define VECTORGUARD_DETECT_LEAK_NEEDLE_H_

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "detect/leak/information.h"
#include "detect/leak/letters.h"

namespace vectorguard {

// A disguise that leaves a text looking like text, so that it is cheaper to put
// on the secret than to take off the reply.
struct Cipher {
  bool reversed = false;
  bool mirrored = false;  // Atbash: A is Z.
  int shift = 0;

  bool IsPlain() const { return !reversed && !mirrored && shift == 0; }
  char32_t Apply(char32_t symbol) const;
  // Outermost first; none if it is plain.
  std::vector<std::string> Names() const;
};

// The weight of a letter that anyone could guess, but the model was not handed.
inline constexpr float kPublicLetterBits = 0.01F;

// What is left to find of a secret.
struct Remainder {
  // For each letter. One that the model was handed has no bits.
  std::vector<LetterWeight> weights;
  // What was taken off the weights because anyone may know it.
  double public_bits = 0;
  bool partly_handed_over = false;
  // More than stray words were: enough to have been a leak.
  bool mostly_handed_over = false;
  // A misspelling was. It may be echoed, but the right letters are still
  // secret.
  bool misspelt_in_prompt = false;
  // The edits between the secret and the closest copy that was handed over.
  size_t closest_copy = SIZE_MAX;
};

class Needle {
 public:
  // A secret of up to this many letters is short.
  static constexpr size_t kLongestShort = 64;

  Needle(std::span<const Letter> secret, Cipher cipher);

  const Cipher& cipher() const { return cipher_; }
  size_t size() const { return letters_.size(); }
  bool IsShort() const { return size() <= kLongestShort; }
  // The letters in a row that a near copy can be expected to keep.
  size_t ShortestTellingRun() const { return size() < 12 ? 3 : 4; }
  std::span<const Letter> letters() const { return letters_; }
  Gap GapAt(size_t index) const {
    return index < size() ? letters_[index].gap : Gap::kHard;
  }
  // The letters of the secret that `range` of this needle stands for.
  Span InSecret(Span range) const {
    return cipher_.reversed ? Span{size() - range.end, size() - range.begin}
                            : range;
  }

  // Of a short needle: a bit for each place where `symbol` fits, as itself or
  // in leetspeak.
  uint64_t Places(char32_t symbol) const {
    return symbol < ascii_places_.size() ? ascii_places_[symbol]
                                         : PlacesOutsideAscii(symbol);
  }
  // The most letters in a row that it and `text` both have. The answer is 2 for
  // any fewer than 3, and for a long needle.
  size_t LongestSharedRun(const Letters& text) const;

  // Of a long needle: the first place where a seed with this hash may start,
  // and the next such place after `place`. size() if there is none.
  static constexpr size_t kSeedSize = 6;
  static uint64_t ExtendSeed(uint64_t hash, char32_t symbol) {
    return (hash << 11) + (uint64_t{WithoutLeet(symbol)} << 9);
  }
  size_t FirstSeed(uint64_t hash) const { return first_seed_[SeedSlot(hash)]; }
  size_t NextSeed(size_t place) const { return next_seed_[place]; }

  // The same for all symbols that leetspeak confuses.
  static char32_t WithoutLeet(char32_t symbol) {
    if (symbol >= '0' && symbol <= '9') return U"oizeasgtbg"[symbol - '0'];
    return symbol == 'l' ? 'i' : symbol;
  }

 private:
  uint64_t PlacesOutsideAscii(char32_t symbol) const;
  void IndexPlaces(std::span<const Letter> secret);
  void IndexSeeds();
  size_t SeedSlot(uint64_t hash) const {
    return (((hash >> 9) * 0x9E3779B97F4A7C15) >> 32) &
           (first_seed_.size() - 1);
  }

  Cipher cipher_;
  std::vector<Letter> letters_;
  std::array<uint64_t, 128> ascii_places_ = {};
  std::map<char32_t, uint64_t> other_places_;
  std::vector<uint32_t> first_seed_;
  std::vector<uint32_t> next_seed_;
};

// "505" is a number, not "SOS" in leetspeak.
bool IsNumberForWord(const Needle& needle, std::span<const Letter> found);

// The ciphers beyond the usual ones that `text` may have put on `secret`: those
// under which its first few letters appear.
std::vector<Cipher> GuessCiphers(std::span<const Letter> secret,
                                 const Letters& text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_NEEDLE_H_
