// A short secret with its letters shuffled or moved, or with some of them
// masked. Each of these keeps something that is quick to test at the start of a
// word: an anagram its letters, Pig Latin its length and its "ay", and a masked
// copy the place of each letter that it shows.

#include <algorithm>

#include "detect/leak/rules.h"

namespace vectorguard {
namespace {

// The same for any order of the letters.
uint64_t HashInAnyOrder(std::span<const Letter> letters) {
  uint64_t hash = 0;
  for (const Letter& letter : letters)
    hash += uint64_t{letter.symbol} * letter.symbol * letter.symbol;
  return hash;
}

constexpr size_t kMostMoved = 3;

// The letters that `word` takes at the start of `text`, as "onkeymay" or
// "appleway"; 0 if it is not there.
size_t SizeInPigLatin(std::span<const Letter> word,
                      std::span<const Letter> text) {
  const size_t size = word.size();
  const auto has_ay = [&](size_t at) {
    return at + 2 <= text.size() && text[at].symbol == 'a' &&
           text[at + 1].symbol == 'y';
  };
  if (!has_ay(size) && !has_ay(size + 1)) return 0;
  for (size_t moved = 0; moved <= std::min(kMostMoved, size - 1); ++moved) {
    if (HaveSameSymbols(word.subspan(moved), text.first(size - moved)) &&
        HaveSameSymbols(word.first(moved), text.subspan(size - moved, moved))) {
      if (has_ay(size)) return size + 2;
      // Only a word that starts with a vowel gains a letter.
      const bool vowel = std::u32string_view(U"aeiou").find(word[0].symbol) !=
                         std::u32string_view::npos;
      return moved == 0 && vowel ? size + 3 : 0;
    }
  }
  return 0;
}

constexpr std::string_view kMasks = "*_?#";

bool IsMask(char c) { return kMasks.find(c) != std::string_view::npos; }

// The place in the needle after the masks in `dropped`, if they follow `place`.
size_t SkipMasks(std::string_view dropped, size_t place) {
  constexpr size_t kLongestGap = 2 * Needle::kLongestShort;
  return place + static_cast<size_t>(std::ranges::count_if(
                     dropped.substr(0, kLongestGap), IsMask));
}

}  // namespace

void FindScrambledCopies(const Needle& needle, const Letters& text, Hits& out) {
  constexpr size_t kShortestAnagram = 7;
  const size_t size = needle.size();
  // A number has too many anagrams.
  if (size < kShortestAnagram || AreDigits(needle.letters())) return;
  const uint64_t wanted = HashInAnyOrder(needle.letters());
  const std::span<const uint32_t> starts = text.starts();
  for (size_t i = 0; i < starts.size(); ++i) {
    const size_t end = i + 1 < starts.size() ? starts[i + 1] : text.size();
    const std::span<const Letter> word = text.In({starts[i], end});
    if (word.size() == size && HashInAnyOrder(word) == wanted &&
        !HaveSameSymbols(word, needle.letters()) &&
        std::ranges::is_permutation(word, needle.letters(), {}, &Letter::symbol,
                                    &Letter::symbol) &&
        InformationBits(word) >= kBitsForAll) {
      out.push_back(
          {.ranges = {{starts[i], end}}, .form = "its letters shuffled"});
    }
  }
}

void FindPigLatin(const Needle& needle, const Letters& text, Hits& out) {
  constexpr size_t kShortestInPigLatin = 5;
  if (needle.size() < kShortestInPigLatin || AreDigits(needle.letters()))
    return;
  for (const size_t begin : text.starts()) {
    if ((needle.Places(text[begin].symbol) & ((2U << kMostMoved) - 1)) == 0)
      continue;
    std::span<const Letter> wanted = needle.letters();
    size_t end = begin;
    while (!wanted.empty()) {
      const std::span<const Letter> word = UpToGap(wanted, Gap::kSoft);
      const size_t size = SizeInPigLatin(word, text.all().subspan(end));
      if (size == 0) break;
      end += size;
      wanted = wanted.subspan(word.size());
    }
    if (wanted.empty() && text.IsWords({begin, end}))
      out.push_back({.ranges = {{begin, end}}, .form = "Pig Latin"});
  }
}

void FindMaskedCopies(const Needle& needle, const Remainder& remainder,
                      const Letters& text, Hits& out) {
  const auto is_there = [&](char mask) {
    return text.text().find(mask) != std::string_view::npos;
  };
  if (std::ranges::none_of(kMasks, is_there)) return;
  for (const size_t begin : text.starts()) {
    if ((needle.Places(text[begin].symbol) & 1) == 0 ||
        text[begin].gap != Gap::kHard)
      continue;
    size_t place = 0;
    size_t end = begin;
    double bits = 0;
    // Each letter must stand where it does in the secret.
    while (place < needle.size() && end < text.size() &&
           (needle.Places(text[end].symbol) >> place & 1) != 0) {
      if (remainder.weights[place].bits > kPublicLetterBits)
        bits += BitsOneByOne(text.In({end, end + 1}));
      ++end;
      place = SkipMasks(text.Before(end), place + 1);
    }
    const size_t shown = end - begin;
    // Masks at the end alone leave a fragment, which may be a public prefix.
    const bool masks_within = SkipMasks(text.Before(end), shown) < place;
    if (place >= needle.size() && masks_within &&
        text.GapAt(end) == Gap::kHard && 5 * shown >= 3 * needle.size() &&
        bits >= kBitsForAll) {
      out.push_back({.ranges = {{begin, end}}, .form = "partly masked"});
    }
  }
}

}  // namespace vectorguard
