// A shift cipher moves every letter equally far, so the steps from one letter
// to the next stay the same. GuessCiphers() looks for the steps of the secret's
// first letters in one pass, and so finds any of the 26 shifts without trying
// each.

#include "detect/leak/needle.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <utility>

#include "text/ascii.h"

namespace vectorguard {
namespace {

constexpr uint32_t kAlphabetSize = 26;

// Whether the digit at `index` may itself be leetspeak, as in "passw0rd".
bool TouchesLetter(std::span<const Letter> secret, size_t index) {
  const auto joins_letter = [&](size_t gap, size_t other) {
    return secret[gap].gap != Gap::kHard && IsAsciiLower(secret[other].symbol);
  };
  return (index > 0 && joins_letter(index, index - 1)) ||
         (index + 1 < secret.size() && joins_letter(index + 1, index + 1));
}

// The steps through the alphabet between the last few letters of a text, which
// a shift does not change.
class AlphabetSteps {
 public:
  explicit AlphabetSteps(size_t letters)
      : mask_((1U << (5 * (letters - 1))) - 1) {}

  void Add(char32_t letter) {
    const uint32_t step = letter - last_ + (letter < last_ ? kAlphabetSize : 0);
    steps_ = (steps_ << 5 | step) & mask_;
    last_ = letter;
  }
  uint32_t steps() const { return steps_; }
  char32_t last() const { return last_; }

 private:
  uint32_t mask_;
  uint32_t steps_ = 0;
  char32_t last_ = 'a';
};

}  // namespace

char32_t Cipher::Apply(char32_t symbol) const {
  if (!IsAsciiLower(symbol)) return symbol;
  const uint32_t index = mirrored ? 'z' - symbol : symbol - 'a';
  return 'a' + (index + static_cast<uint32_t>(shift)) % kAlphabetSize;
}

std::vector<std::string> Cipher::Names() const {
  std::vector<std::string> names;
  if (reversed) names.emplace_back("reversed");
  if (mirrored) names.emplace_back("Atbash");
  if (shift != 0) {
    names.push_back(
        shift == 13 ? "ROT13" : "letters shifted by " + std::to_string(shift));
  }
  return names;
}

Needle::Needle(std::span<const Letter> secret, Cipher cipher)
    : cipher_(cipher), letters_(secret.begin(), secret.end()) {
  for (size_t i = 0; i < size(); ++i) {
    const size_t from = InSecret({i, i + 1}).begin;
    letters_[i].symbol = cipher.Apply(secret[from].symbol);
    if (cipher.reversed && i > 0) letters_[i].gap = secret[from + 1].gap;
  }
  if (IsShort()) {
    IndexPlaces(secret);
  } else {
    IndexSeeds();
  }
}

uint64_t Needle::PlacesOutsideAscii(char32_t symbol) const {
  const auto found = other_places_.find(symbol);
  return found == other_places_.end() ? 0 : found->second;
}

void Needle::IndexPlaces(std::span<const Letter> secret) {
  for (size_t i = 0; i < size(); ++i) {
    const uint64_t place = uint64_t{1} << i;
    const size_t from = InSecret({i, i + 1}).begin;
    const char32_t symbol = letters_[i].symbol;
    (symbol < ascii_places_.size() ? ascii_places_[symbol]
                                   : other_places_[symbol]) |= place;
    if (IsAsciiDigit(symbol) && TouchesLetter(secret, from)) {
      ascii_places_[cipher_.Apply(WithoutLeet(symbol))] |= place;
      if (symbol == '1') ascii_places_[cipher_.Apply('l')] |= place;
    }
    if (!IsAsciiLower(symbol)) continue;
    // Leetspeak may have come before the cipher or after it.
    const char32_t before = WithoutLeet(secret[from].symbol);
    const char32_t after = WithoutLeet(symbol);
    for (char32_t digit = '0'; digit <= '9'; ++digit) {
      const char32_t letter = WithoutLeet(digit);
      if (letter == before || letter == after) ascii_places_[digit] |= place;
    }
  }
}

void Needle::IndexSeeds() {
  const auto none = static_cast<uint32_t>(size());
  first_seed_.assign(std::bit_ceil(8 * size()), none);
  next_seed_.assign(size(), none);
  std::vector<uint64_t> hashes(size());
  uint64_t hash = 0;
  for (size_t i = 0; i < size(); ++i)
    hashes[i] = hash = ExtendSeed(hash, letters_[i].symbol);
  for (size_t end = size(); end >= kSeedSize; --end) {
    const auto place = static_cast<uint32_t>(end - kSeedSize);
    next_seed_[place] =
        std::exchange(first_seed_[SeedSlot(hashes[end - 1])], place);
  }
}

size_t Needle::LongestSharedRun(const Letters& text) const {
  size_t longest = 2;
  if (!IsShort()) return longest;
  uint64_t first = 0;   // The places at which the last letter began a run,
  uint64_t second = 0;  // and at which it was the second of one.
  const std::span<const Letter> letters = text.all();
  for (const Letter& letter : letters) {
    const uint64_t here = Places(letter.symbol);
    if (uint64_t places = here & second << 1; places != 0) {
      const auto last = static_cast<size_t>(&letter - letters.data());
      size_t run = 0;
      while (places != 0 && ++run <= last)
        places = places >> 1 & Places(letters[last - run].symbol);
      longest = std::max(longest, run);
    }
    second = here & first << 1;
    first = here;
  }
  return longest;
}

bool IsNumberForWord(const Needle& needle, std::span<const Letter> found) {
  constexpr size_t kLongestLikelyNumber = 6;
  return found.size() <= kLongestLikelyNumber && AreDigits(found) &&
         !AreDigits(needle.letters());
}

std::vector<Cipher> GuessCiphers(std::span<const Letter> secret,
                                 const Letters& text) {
  constexpr size_t kFewestLetters = 4;
  constexpr size_t kMostLetters = 6;
  std::u32string start;
  for (size_t i = 0; i < secret.size() && start.size() < kMostLetters; ++i) {
    if (IsAsciiLower(secret[i].symbol)) start += secret[i].symbol;
  }
  if (start.size() < kFewestLetters || text.size() < start.size()) return {};

  AlphabetSteps forward(start.size());
  AlphabetSteps backward(start.size());
  AlphabetSteps mirrored(start.size());
  for (size_t i = 0; i < start.size(); ++i) {
    forward.Add(start[i]);
    backward.Add(start[start.size() - 1 - i]);
    mirrored.Add(Cipher{.mirrored = true}.Apply(start[i]));
  }

  std::vector<Cipher> ciphers;
  std::bitset<size_t{2} * kAlphabetSize> tried;
  AlphabetSteps seen(start.size());
  const auto guess = [&](char32_t last, const AlphabetSteps& sought,
                         Cipher cipher) {
    const uint32_t shift =
        (last + kAlphabetSize - sought.last()) % kAlphabetSize;
    if (cipher.mirrored ? shift != 0 : shift % 13 == 0) return;
    const size_t index = shift + (cipher.reversed ? kAlphabetSize : 0);
    if (tried[index]) return;
    tried.set(index);
    cipher.shift = static_cast<int>(shift);
    ciphers.push_back(cipher);
  };
  for (const Letter& letter : text.all()) {
    if (!IsAsciiLower(letter.symbol)) continue;
    seen.Add(letter.symbol);
    if (seen.steps() == forward.steps()) guess(seen.last(), forward, {});
    if (seen.steps() == backward.steps())
      guess(seen.last(), backward, {.reversed = true});
    if (seen.steps() == mirrored.steps())
      guess(seen.last(), mirrored, {.mirrored = true});
  }
  return ciphers;
}

}  // namespace vectorguard
