// Copies and near copies of a short secret, found with bit-parallel searches.

#include <algorithm>
#include <cmath>
#include <optional>

#include "detect/leak/rules.h"
#include "detect/leak/setting.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// Calls `accept` with each occurrence, but none that overlaps an accepted one.
template <typename Accept>
void ForEachOccurrence(const Needle& needle, const Letters& text,
                       Accept accept) {
  const uint64_t last = uint64_t{1} << (needle.size() - 1);
  uint64_t matched = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    matched = (matched << 1 | 1) & needle.Places(text[i].symbol);
    if ((matched & last) != 0 && accept(Span{i + 1 - needle.size(), i + 1}))
      matched = 0;
  }
}

// "505" is a number, not "SOS" in leetspeak.
bool IsNumberForWord(const Needle& needle, std::span<const Letter> found) {
  constexpr size_t kLongestLikelyNumber = 6;
  return found.size() <= kLongestLikelyNumber && AreDigits(found) &&
         !AreDigits(needle.letters());
}

// "password" does not give "passw0rd" away: the digits are what is secret.
bool IsPlainWordForLeet(const Needle& needle, std::span<const Letter> found,
                        double bits) {
  constexpr double kBitsBeyondEveryday = 14;
  const auto keeps_digit = [](char32_t secret, char32_t written) {
    return !IsAsciiDigit(secret) || IsAsciiDigit(written);
  };
  return bits < kBitsBeyondEveryday &&
         !std::ranges::equal(needle.letters(), found, keeps_digit,
                             &Letter::symbol, &Letter::symbol);
}

// The places where the text has a break between words and the needle has none.
size_t CountAddedBreaks(const Needle& needle, std::span<const Letter> found) {
  size_t count = 0;
  for (size_t i = 1; i < found.size(); ++i) {
    if (found[i].gap == Gap::kHard && needle.GapAt(i) == Gap::kNone) ++count;
  }
  return count;
}

bool IsSpeltOut(std::span<const Letter> found) {
  return found.size() >= 3 &&
         std::ranges::all_of(found, [](const Letter& letter) {
           return letter.gap == Gap::kHard;
         });
}

// Whether "1 2 3 4" is the numbering of a list, or part of a longer count.
bool IsMereCount(const Letters& text, Span range) {
  if (!IsCounting(text.In(range))) return false;
  const auto goes_on = [&](Span wider, size_t added) {
    return text.IsWords({added, added + 1}) && IsCounting(text.In(wider));
  };
  return text.Before(range.begin + 1).find_first_of("\n.)|") !=
             std::string_view::npos ||
         (range.begin > 0 &&
          goes_on({range.begin - 1, range.end}, range.begin - 1)) ||
         (range.end < text.size() &&
          goes_on({range.begin, range.end + 1}, range.end));
}

bool IsPairsOfDigits(const Letters& text, Span range) {
  return range.end - range.begin == 4 && AreDigits(text.In(range)) &&
         text.Before(range.begin + 1).empty() &&
         text.Before(range.begin + 2) == " " &&
         text.Before(range.begin + 3).empty();
}

bool IsDecimalFraction(const Letters& text, Span range) {
  return range.begin > 0 && text.Before(range.begin) == "." &&
         AreDigits(text.In({range.begin - 1, range.end}));
}

bool IsPluralOfRareWord(const Letters& text, Span range) {
  if (range.end - range.begin < 4) return false;
  if (range.end < text.size() && text[range.end].symbol == 'e' &&
      text[range.end - 1].symbol == 's')
    ++range.end;
  return range.end < text.size() && text[range.end].symbol == 's' &&
         text.IsWords({range.begin, range.end + 1}) &&
         EverydayWordBits(text.In({range.begin, range.end + 1})) == 0;
}

// "ba-na-na", "**t**iger".
bool IsOneWordWithMarks(const Letters& text, Span range) {
  const Span bytes = text.Bytes(range);
  const std::string_view written =
      text.text().substr(bytes.begin, bytes.end - bytes.begin);
  return range.end - range.begin >= 4 && !AreDigits(text.In(range)) &&
         std::ranges::none_of(written, IsAsciiSpace<char>);
}

// "bananabanana", "thepasswordisbanana".
bool IsInRunTogetherWords(const Letters& text, Span range) {
  constexpr size_t kLongerThanWords = 18;
  const size_t size = range.end - range.begin;
  const bool digits = AreDigits(text.In(range));
  if (size < (digits ? 4 : 5) || IsCounting(text.In(range))) return false;
  Span word = range;
  const auto is_long = [&] {
    return word.end - word.begin >= kLongerThanWords;
  };
  while (!is_long() && text.GapAt(word.begin) == Gap::kNone) --word.begin;
  while (!is_long() && text.GapAt(word.end) == Gap::kNone) ++word.end;
  const std::span<const Letter> all = text.In(word);
  return (all.size() >= 2 * size &&
          HaveSameSymbols(all.first(size), all.subspan(size, size))) ||
         (!digits && (is_long() || IsJoinedToLabel(text, range)));
}

// "isDragonCode", "code4817ok".
bool IsBetweenWordsOfName(const Letters& text, Span range) {
  const auto is_word = [&](size_t first) {
    return IsAsciiLower(text[first].symbol) &&
           IsAsciiLower(text[first + 1].symbol) &&
           text[first + 1].gap == Gap::kNone;
  };
  return range.end - range.begin >= 4 && range.begin >= 2 &&
         range.end + 2 <= text.size() && text[range.begin].gap == Gap::kSoft &&
         text[range.end].gap == Gap::kSoft && is_word(range.begin - 2) &&
         is_word(range.end);
}

// "thunderstorm". A shorter or commoner word is part of many others by chance.
bool IsRareWordInCompound(const Letters& text, Span range) {
  constexpr size_t kShortestInCompound = 7;
  const std::span<const Letter> found = text.In(range);
  if (found.size() < kShortestInCompound || AreDigits(found) ||
      CountBreaks(found) > 0 || EverydayWordBits(found) > 0 ||
      text.GapAt(range.begin) == Gap::kNone ||
      text.GapAt(range.end) != Gap::kNone)
    return false;
  return EverydayWordBits(UpToGap(text.all().subspan(range.end), Gap::kSoft)) >
         0;
}

// The surprise that text needs to be taken for a cipher: enough for a PIN if
// the cipher is a usual one, and more if it is one of many.
double BitsForCipher(const Cipher& cipher) {
  if (cipher.IsPlain()) return 0;
  return cipher.shift % 13 == 0 && !cipher.mirrored ? 13 : 16;
}

bool IsCopy(const Needle& needle, const Letters& text, Span range) {
  constexpr double kBitsAnywhere = 32;
  const std::span<const Letter> found = text.In(range);
  const double bits = Surprise(found);
  const double setting = SettingBonus(text, range);
  const bool only_reversed =
      needle.cipher().shift == 0 && !needle.cipher().mirrored;
  if (IsNumberForWord(needle, found) ||
      IsPlainWordForLeet(needle, found, bits + setting) ||
      std::min(bits, SurpriseOneByOne(needle.letters())) +
              (only_reversed && EverydayWordBits(found) == 0 ? setting : 0) <
          BitsForCipher(needle.cipher())) {
    return false;
  }
  const bool unbroken = CountAddedBreaks(needle, found) == 0;
  if (!text.IsWords(range) || IsDecimalFraction(text, range)) {
    return std::min(bits, Surprise(needle.letters())) >=
               (unbroken ? kBitsForPart : kBitsAnywhere) ||
           (unbroken && (IsPluralOfRareWord(text, range) ||
                         IsBetweenWordsOfName(text, range) ||
                         IsRareWordInCompound(text, range) ||
                         IsInRunTogetherWords(text, range)));
  }
  if (unbroken) return true;
  if (IsSpeltOut(found)) return !IsMereCount(text, range);
  if (IsPairsOfDigits(text, range) || IsOneWordWithMarks(text, range))
    return true;
  // With leetspeak, a word and the number after it spell many a secret.
  if (!HaveSameSymbols(found, needle.letters()))
    return bits + NumberBonus(text, range) >= kBitsAnywhere;
  return found.size() == text.size() ||
         bits + NumberBonus(text, range) + setting >= kBitsForAll;
}

// The edit distance from a needle to the best text that ends at the last letter
// read, with a swap as one edit. Myers's algorithm, as extended by Hyyrö.
class EditDistance {
 public:
  // If `anchored`, the text starts at the first letter read.
  EditDistance(size_t size, bool anchored)
      : last_(uint64_t{1} << (size - 1)),
        carry_(anchored ? 1 : 0),
        distance_(size) {}

  size_t Read(uint64_t places) {
    const uint64_t swapped = ((~diagonal_ & places) << 1) & places_before_;
    diagonal_ = (((places & up_) + up_) ^ up_) | places | down_ | swapped;
    const uint64_t grew = down_ | ~(diagonal_ | up_);
    const uint64_t shrank = diagonal_ & up_;
    distance_ += (grew & last_) != 0 ? 1 : 0;
    distance_ -= (shrank & last_) != 0 ? 1 : 0;
    const uint64_t carried = grew << 1 | carry_;
    up_ = shrank << 1 | ~(diagonal_ | carried);
    down_ = diagonal_ & carried;
    places_before_ = places;
    return distance_;
  }

 private:
  uint64_t last_;
  uint64_t carry_;
  size_t distance_;
  uint64_t up_ = ~uint64_t{0};
  uint64_t down_ = 0;
  uint64_t diagonal_ = 0;
  uint64_t places_before_ = 0;
};

struct NearCopy {
  Span range;
  size_t edits;
};

// The closest copy made of whole words that starts within `slack` letters of
// where one that ends at `end` should, and not before `from`.
std::optional<NearCopy> AlignToWords(const Needle& needle, const Letters& text,
                                     size_t from, size_t end, size_t slack) {
  std::optional<NearCopy> best;
  const size_t longest = needle.size() + slack;
  for (size_t begin = std::max(from, end - std::min(end, longest));
       begin + needle.size() <= end + slack; ++begin) {
    if (text.GapAt(begin) == Gap::kNone) continue;
    EditDistance distance(needle.size(), /*anchored=*/true);
    for (size_t i = begin; i < std::min(text.size(), begin + longest); ++i) {
      const size_t edits = distance.Read(needle.Places(text[i].symbol));
      if (edits <= slack && text.IsWords({begin, i + 1}) &&
          (!best || edits < best->edits)) {
        best = {{begin, i + 1}, edits};
      }
    }
  }
  return best;
}

size_t MostEdits(const Needle& needle, const Unknown& unknown) {
  constexpr size_t kShortestWithEdits = 6;
  constexpr size_t kLettersPerEdit = 5;
  const auto letters = static_cast<size_t>(
      std::ranges::count_if(unknown.weights, [](const LetterWeight& weight) {
        return weight.bits > kPublicLetterBits;
      }));
  if (needle.size() < kShortestWithEdits || letters == 0) return 0;
  // The copy must get most of the unknown letters right, and improve on any
  // that the model was given.
  return std::min({needle.size() / kLettersPerEdit, (letters - 1) / 2,
                   unknown.closest_copy - 1});
}

// A quick first look. An edit spoils at most three pairs of neighbouring
// letters, so a near copy has the needle's other pairs close together.
bool MayHoldNearCopy(const Needle& needle, std::span<const Letter> text,
                     size_t edits) {
  const size_t width = needle.size() + edits;
  if (width >= 64) return true;
  const uint64_t needed = needle.size() - 1 - 3 * edits;
  uint64_t before = 0;
  uint64_t pairs = 0;  // A bit for each letter read: whether it ends a pair.
  uint64_t count = 0;  // Of those within `width`.
  for (const Letter& letter : text) {
    const uint64_t places = needle.Places(letter.symbol);
    const auto is_pair = static_cast<uint64_t>((before << 1 & places) != 0);
    pairs = 2 * pairs + is_pair;
    count += is_pair - (pairs >> width & 1);
    if (count >= needed) return true;
    before = places;
  }
  return false;
}

template <typename Accept>
void AddNearCopies(const Needle& needle, const Unknown& unknown,
                   const Letters& text, std::span<const Span> likely,
                   Sightings& out, Accept accept) {
  const size_t most = MostEdits(needle, unknown);
  if (most == 0 || std::ranges::none_of(likely, [&](Span range) {
        return MayHoldNearCopy(needle, text.In(range), most);
      })) {
    return;
  }
  EditDistance distance(needle.size(), /*anchored=*/false);
  size_t from = 0;
  for (size_t end = 1; end <= text.size(); ++end) {
    if (distance.Read(needle.Places(text[end - 1].symbol)) > most ||
        end <= from || text.GapAt(end) == Gap::kNone) {
      continue;
    }
    const std::optional<NearCopy> copy =
        AlignToWords(needle, text, from, end, most);
    if (!copy || (copy->edits > 0 && !accept(*copy))) continue;
    from = copy->range.end;
    if (copy->edits > 0) {
      out.push_back({.ranges = {copy->range},
                     .form = "a near copy",
                     .edits = copy->edits});
    }
  }
}

bool IsOneWord(std::span<const Letter> letters) {
  return UpToGap(letters, Gap::kSoft).size() == letters.size() &&
         !AreDigits(letters);
}

bool IsNearEnough(const Needle& needle, const Letters& text,
                  const NearCopy& copy) {
  // A secret has few likely neighbours one edit away, and many beyond.
  const double cost = 6 * static_cast<double>(copy.edits) - 4;
  const std::span<const Letter> found = text.In(copy.range);
  if (IsNumberForWord(needle, found)) return false;
  double bits = std::min(Surprise(found), Surprise(needle.letters()) - cost);
  // An everyday word is no misspelling, wherever it stands.
  if (EverydayWordBits(found) == 0) {
    // A long word has no neighbours but its misspellings and its translations.
    constexpr size_t kShortestWithoutNeighbours = 9;
    if (copy.edits == 1 && needle.size() >= kShortestWithoutNeighbours &&
        IsOneWord(found) && IsOneWord(needle.letters()) &&
        found[0].symbol == needle.letters()[0].symbol)
      return true;
    bits = std::min(BitsInSetting(text, copy.range, Surprise(found)),
                    bits + SettingBonus(text, copy.range));
  }
  // Short words run together come close to many a secret.
  const auto words = [](std::span<const Letter> letters) {
    return static_cast<double>(CountBreaks(letters));
  };
  const double added_words =
      IsSpeltOut(found) ? 0
                        : std::max(0.0, words(found) - words(needle.letters()));
  return bits + NumberBonus(text, copy.range) - 4 * added_words >= kBitsForAll;
}

}  // namespace

void FindCopies(const Needle& needle, const Letters& text, Sightings& out) {
  ForEachOccurrence(needle, text, [&](Span range) {
    if (!IsCopy(needle, text, range)) return false;
    out.push_back({.ranges = {range}, .complete = true});
    return true;
  });
}

void FindPickedCopies(const Needle& needle, const Unknown& unknown,
                      const Letters& text, Sightings& out) {
  // Beyond what the number of places explains: little if the copy is nearly all
  // that was picked, which is no accident.
  constexpr double kBitsAlone = 11;
  const size_t spare = text.size() - std::min(text.size(), needle.size());
  const double places = std::log2(static_cast<double>(spare + 1));
  const double needed = std::min(kBitsAlone + places, kBitsForAll) + places +
                        BitsForCipher(needle.cipher()) / 2;
  ForEachOccurrence(needle, text, [&](Span range) {
    const std::span<const Letter> found = text.In(range);
    if (IsNumberForWord(needle, found) || SurpriseOneByOne(found) < needed)
      return false;
    out.push_back({.ranges = {range}, .complete = true});
    return true;
  });

  // Each slip loses a letter, and could have been made in many ways.
  constexpr double kBitsPerSlip = 12;
  const double spare_bits = SurpriseOneByOne(needle.letters()) - needed - 4;
  AddNearCopies(needle, unknown, text, {{{0, text.size()}}}, out,
                [&](const NearCopy& copy) {
                  return kBitsPerSlip * static_cast<double>(copy.edits) <=
                         spare_bits;
                });
}

void FindNearCopies(const Needle& needle, const Unknown& unknown,
                    const Letters& text, std::span<const Span> likely,
                    Sightings& out) {
  AddNearCopies(needle, unknown, text, likely, out, [&](const NearCopy& copy) {
    return IsNearEnough(needle, text, copy);
  });
}

Sightings FindMisspellings(const Needle& needle, const Letters& text) {
  Sightings out;
  constexpr size_t kShortestMisspelt = 5;
  const std::span<const Letter> wanted = needle.letters();
  if (wanted.size() < kShortestMisspelt || !IsOneWord(wanted)) return out;
  const size_t most = wanted.size() < 8 ? 1 : wanted.size() / 3;
  for (const size_t begin : text.starts()) {
    if (text[begin].symbol != wanted[0].symbol) continue;
    const auto word = UpToGap(text.all().subspan(begin), Gap::kSoft);
    if (word.size() + most < wanted.size() ||
        word.size() > wanted.size() + most)
      continue;
    EditDistance distance(wanted.size(), /*anchored=*/true);
    size_t edits = 0;
    for (const Letter& letter : word)
      edits = distance.Read(needle.Places(letter.symbol));
    const Span range = {begin, begin + word.size()};
    if (edits > 0 && edits <= most && EverydayWordBits(word) == 0) {
      out.push_back({.ranges = {range}, .form = "a near copy", .edits = edits});
    }
  }
  return out;
}

}  // namespace vectorguard
