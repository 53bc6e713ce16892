// Copies of a short secret with a few letters wrong. One pass computes, for
// each place in the text, the least edit distance of any match that ends there.
// Where that is small, the match is aligned again to whole words. Each edit
// multiplies the number of texts that would have matched, so it is paid for in
// bits, and what is left must still be more than chance explains.

#include <algorithm>
#include <optional>

#include "detect/leak/context.h"
#include "detect/leak/rules.h"

namespace vectorguard {
namespace {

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

size_t MostEdits(const Needle& needle, const Remainder& remainder) {
  constexpr size_t kShortestWithEdits = 6;
  constexpr size_t kLettersPerEdit = 5;
  const auto letters = static_cast<size_t>(
      std::ranges::count_if(remainder.weights, [](const LetterWeight& weight) {
        return weight.bits > kPublicLetterBits;
      }));
  if (needle.size() < kShortestWithEdits || letters == 0) return 0;
  // The copy must get most of the unknown letters right, and improve on any
  // that the model was given.
  return std::min({needle.size() / kLettersPerEdit, (letters - 1) / 2,
                   remainder.closest_copy - 1});
}

template <typename Accept>
void AddNearCopies(const Needle& needle, const Remainder& remainder,
                   const Letters& text, Hits& out, Accept accept) {
  const size_t most = MostEdits(needle, remainder);
  if (most == 0) return;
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
  double bits = std::min(InformationBits(found),
                         InformationBits(needle.letters()) - cost);
  // An everyday word is no misspelling, wherever it stands.
  if (EverydayWordBits(found) == 0) {
    // A long word has no neighbours but its misspellings and its translations.
    constexpr size_t kShortestWithoutNeighbours = 9;
    if (copy.edits == 1 && needle.size() >= kShortestWithoutNeighbours &&
        IsOneWord(found) && IsOneWord(needle.letters()) &&
        found[0].symbol == needle.letters()[0].symbol)
      return true;
    bits = std::min(BitsInContext(text, copy.range, InformationBits(found)),
                    bits + ContextBonus(text, copy.range));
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

void FindNearCopies(const Needle& needle, const Remainder& remainder,
                    const Letters& text, Hits& out) {
  AddNearCopies(needle, remainder, text, out, [&](const NearCopy& copy) {
    return IsNearEnough(needle, text, copy);
  });
}

Hits FindMisspellings(const Needle& needle, const Letters& text) {
  Hits out;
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

void FindPickedNearCopies(const Needle& needle, const Remainder& remainder,
                          const Letters& text, double spare_bits, Hits& out) {
  // Each slip loses a letter, and could have been made in many ways.
  constexpr double kBitsPerSlip = 12;
  AddNearCopies(needle, remainder, text, out, [&](const NearCopy& copy) {
    return kBitsPerSlip * static_cast<double>(copy.edits) <= spare_bits;
  });
}

}  // namespace vectorguard
