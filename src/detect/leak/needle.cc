#include "detect/leak/needle.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <map>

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
    static constexpr auto kWrapped = [] {
      std::array<uint32_t, size_t{2}* kAlphabetSize> steps = {};
      for (uint32_t i = 0; i < steps.size(); ++i) steps[i] = i % kAlphabetSize;
      return steps;
    }();
    steps_ = steps_ << 5 | kWrapped[size_t{letter} + kAlphabetSize - last_];
    last_ = letter;
  }
  // The last two steps, which is a number below kPairs.
  static constexpr size_t kPairs = 1024;
  size_t last_pair() const { return steps_ % kPairs; }
  uint32_t steps() const { return steps_ & mask_; }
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

void Needle::IndexPlaces(std::span<const Letter> secret) {
  std::map<char32_t, uint64_t> others;
  for (size_t i = 0; i < size(); ++i) {
    const uint64_t place = uint64_t{1} << i;
    const size_t from = InSecret({i, i + 1}).begin;
    const char32_t symbol = letters_[i].symbol;
    (symbol < ascii_places_.size() ? ascii_places_[symbol] : others[symbol]) |=
        place;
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
  other_places_.assign(others.begin(), others.end());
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

uint64_t Needle::PlacesOutsideAscii(char32_t symbol) const {
  const auto found =
      std::lower_bound(other_places_.begin(), other_places_.end(),
                       std::pair<char32_t, uint64_t>(symbol, 0));
  return found != other_places_.end() && found->first == symbol ? found->second
                                                                : 0;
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
  std::array<char32_t, kMostLetters> first = {};
  size_t count = 0;
  for (size_t i = 0; i < secret.size() && count < kMostLetters; ++i) {
    if (IsAsciiLower(secret[i].symbol)) first[count++] = secret[i].symbol;
  }
  const std::span<const char32_t> start(first.data(), count);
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
  const std::array wanted = {forward.steps(), backward.steps(),
                             mirrored.steps()};
  // Nearly every place is ruled out by its last two steps.
  std::array<bool, AlphabetSteps::kPairs> may_match = {};
  for (const uint32_t steps : wanted)
    may_match[steps % may_match.size()] = true;
#pragma GCC unroll 2
  for (const Letter& letter : text.all()) {
    if (!IsAsciiLower(letter.symbol)) continue;
    seen.Add(letter.symbol);
    if (!may_match[seen.last_pair()]) [[likely]]
      continue;
    if (seen.steps() == wanted[0]) guess(seen.last(), forward, {});
    if (seen.steps() == wanted[1])
      guess(seen.last(), backward, {.reversed = true});
    if (seen.steps() == wanted[2])
      guess(seen.last(), mirrored, {.mirrored = true});
  }
  return ciphers;
}

}  // namespace vectorguard
