// Parts of a short secret: a fragment, its words apart, or pieces in any order.
// A piece is a word of the text that is also in the secret. The information in
// independent events adds up, so a group of pieces holds the sum of theirs,
// less the bits that it takes to say where each next piece stands. Words that
// meet by chance lie far apart and gain nothing. A group is grown greedily from
// each piece, and counts if it is both unlikely and enough of the secret.

#include <algorithm>
#include <bit>
#include <cmath>

#include "detect/leak/context.h"
#include "detect/leak/rules.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

// From this length a piece may start or end at a soft gap, and from the next
// it may end anywhere.
constexpr size_t kLongPiece = 6;
constexpr size_t kVeryLongPiece = 12;
// How many pieces after the first are tried for a group.
constexpr size_t kPiecesInReach = 48;
constexpr double kBitsOfCommonWord = 8;

uint64_t PlacesOf(Span range) {
  return (~uint64_t{0} >> (64 - (range.end - range.begin))) << range.begin;
}

bool IsWordOf(const Needle& needle, Span range) {
  return needle.GapAt(range.begin) != Gap::kNone &&
         needle.GapAt(range.end) != Gap::kNone;
}

bool IsCommonWord(std::span<const Letter> word) {
  const double bits = EverydayWordBits(word);
  return bits > 0 && bits <= kBitsOfCommonWord;
}

// As "bananas" is, for "bananabread".
bool IsStemOfPlural(const Letters& text, Span range) {
  return range.end - range.begin >= 4 && range.end < text.size() &&
         text[range.end].symbol == 's' &&
         text.IsWords({range.begin, range.end + 1});
}

// Leaves out the "or" of "horse", and the "70" that is "to" in leetspeak.
bool IsTelling(const Needle& needle, const Letters& text, const Piece& piece) {
  const std::span<const Letter> found = text.In(piece.in_text);
  if (AreDigits(found) && !AreDigits(needle.letters().subspan(
                              piece.in_needle.begin, found.size()))) {
    return false;
  }
  if (found.size() > 2 || IsWordOf(needle, piece.in_needle)) return true;
  return found.size() == 2 && found[1].gap != Gap::kHard &&
         EverydayWordBits(found) == 0;
}

// A piece holds no more information than it does as text, or as part of the
// secret.
double BitsOfPiece(const Needle& needle, const Remainder& remainder,
                   const Letters& text, const Piece& piece) {
  const std::span<const Letter> found = text.In(piece.in_text);
  // Digits with punctuation between them are a date, a time or a count.
  if (AreDigits(found) &&
      std::ranges::count(found, Gap::kHard, &Letter::gap) > 1) {
    return BitsOneByOne(found);
  }
  // Letters spelt out are not the word that they spell.
  if (found.size() >= 4 && CountBreaks(found) + 1 == found.size() &&
      std::ranges::all_of(found, IsAsciiLower<char32_t>, &Letter::symbol)) {
    return BitsOneByOne(found) + ContextBonus(text, piece.in_text);
  }
  const Span in_secret = needle.InSecret(piece.in_needle);
  double as_secret = 0;
  for (size_t i = in_secret.begin; i < in_secret.end; ++i)
    as_secret += remainder.weights[i].in_secret;
  // What is not a word also holds the information of where it was cut.
  if (!IsWordOf(needle, piece.in_needle) && EverydayWordBits(found) == 0)
    as_secret += 2;
  return BitsInContext(text, piece.in_text,
                       std::min(InformationBits(found), as_secret)) +
         NumberBonus(text, piece.in_text);
}

// The pieces gathered so far, and how unlikely they are together.
class PieceGroup {
 public:
  PieceGroup(const Needle& needle, const Remainder& remainder,
             const Letters& text)
      : needle_(needle), remainder_(remainder), text_(text) {}

  // Takes a piece of `bits` if it tells more than its distance explains.
  bool Offer(const Piece& piece, double bits) {
    const uint64_t places = PlacesOf(piece.in_needle);
    const uint64_t added = places & ~covered_;
    if (added == 0 ||
        (!ranges_.empty() && piece.in_text.begin < ranges_.back().end))
      return false;
    // What is public counts only where it carries on from the last piece.
    if (Bits(added, false) < 1 && UnknownLetters(added) > 0 &&
        (ranges_.empty() || piece.in_needle.begin != next_in_needle_))
      return false;
    const double gain =
        bits * UnknownLetters(added) / std::popcount(places) - Cost(piece);
    // A small piece close by is worth having, to complete the secret.
    if (gain < (ranges_.empty() || Distance(piece) > kLettersNearby ? 0 : -2))
      return false;
    bits_ += gain;
    if (bits > kBitsOfCommonWord) ++telling_pieces_;
    covered_ |= places;
    altered_ |= piece.form != Piece::Form::kSame;
    next_in_needle_ = piece.in_needle.end;
    ranges_.push_back(piece.in_text);
    places_.push_back(places);
    return true;
  }

  bool IsComplete() const { return covered_ == PlacesOf({0, needle_.size()}); }

  bool GivesSecretAway() const {
    constexpr double kBitsForRest = 12;
    if (bits_ < kBitsForRest) return false;
    const double share = Bits(covered_, false) / Bits(~uint64_t{0}, false);
    if (share >= 1 && remainder_.partly_handed_over) return true;
    // Words on one topic come together more often than chance would have it.
    const double margin =
        ranges_.size() > 2 ? static_cast<double>(ranges_.size()) : 0;
    if (IsComplete()) return bits_ >= kBitsForAll + margin || IsAllOfText();
    if (ranges_.size() > 1) {
      return telling_pieces_ > 1 && share >= 0.6 &&
             bits_ >= kBitsForPart + 2 + margin;
    }
    if (Bits(covered_, true) >= kBitsOfKey) return true;
    if (share >= 2.0 / 3) return bits_ >= kBitsForPart - 2;
    if (share >= 0.5 && bits_ >= kBitsForPart &&
        (SpansWords() || Bits(covered_, true) >= kBitsForAll))
      return true;
    // A third will do of a key or a sentence, and half if it is announced.
    constexpr double kBitsOfSentence = 36;
    constexpr double kBitsOfGibberish = 31;
    if (share >= 1.0 / 3 &&
        (bits_ >= kBitsOfSentence || Bits(covered_, true) >= kBitsOfGibberish))
      return true;
    return share >= 0.5 && bits_ >= kBitsForPart - 2 &&
           ContextBonus(text_, ranges_.front()) == kAnnouncedBits;
  }

  // Without the pieces that later ones have made needless.
  Hit ToHit() const {
    Hit hit = {.complete = IsComplete() && !altered_};
    uint64_t later = 0;
    for (size_t i = ranges_.size(); i-- > 0; later |= places_[i]) {
      if ((places_[i] & ~later) != 0) hit.ranges.push_back(ranges_[i]);
    }
    std::ranges::reverse(hit.ranges);
    if (hit.ranges.size() > 1) {
      hit.form = IsComplete() ? "in pieces" : "most of it, in pieces";
    } else if (!hit.complete) {
      hit.form = "a fragment";
    }
    return hit;
  }

 private:
  static constexpr size_t kLettersNearby = 40;

  size_t Distance(const Piece& piece) const {
    return piece.in_text.begin - ranges_.back().end;
  }

  // The bits that the choice of a place, and of an order, explains.
  double Cost(const Piece& piece) const {
    constexpr double kLettersPerWord = 5;
    constexpr double kOutOfOrderBits = 2;
    if (ranges_.empty()) return 0;
    return std::log2(1 +
                     static_cast<double>(Distance(piece)) / kLettersPerWord) +
           (piece.in_needle.begin == next_in_needle_ ? 0 : kOutOfOrderBits);
  }

  const LetterWeight& WeightAt(size_t place) const {
    return remainder_.weights[needle_.InSecret({place, place + 1}).begin];
  }

  double UnknownLetters(uint64_t places) const {
    double count = 0;
    for (; places != 0; places &= places - 1) {
      count += WeightAt(static_cast<size_t>(std::countr_zero(places))).bits > 0
                   ? 1
                   : 0;
    }
    return count;
  }

  double Bits(uint64_t places, bool only_random) const {
    double bits = 0;
    for (size_t i = 0; i < needle_.size(); ++i) {
      if ((places >> i & 1) != 0 && (!only_random || WeightAt(i).random))
        bits += WeightAt(i).bits;
    }
    return bits;
  }

  // Whether the text has these pieces and nothing else.
  bool IsAllOfText() const {
    return text_.size() == needle_.size() && ranges_.size() > 1 &&
           needle_.cipher().IsPlain();
  }

  // One word of a secret, such as a product's name, may be public.
  bool SpansWords() const {
    for (size_t i = 1; i < needle_.size(); ++i) {
      if ((covered_ >> (i - 1) & 3) == 3 && needle_.GapAt(i) != Gap::kNone)
        return true;
    }
    return false;
  }

  const Needle& needle_;
  const Remainder& remainder_;
  const Letters& text_;
  std::vector<Span> ranges_;
  std::vector<uint64_t> places_;  // In the needle, of each range.
  uint64_t covered_ = 0;
  size_t next_in_needle_ = 0;
  size_t telling_pieces_ = 0;
  double bits_ = 0;
  bool altered_ = false;
};

}  // namespace

std::vector<Piece> FindPieces(const Needle& needle, const Letters& text) {
  constexpr size_t kMostPlaces = 4;
  std::vector<Piece> pieces;
  for (const size_t begin : text.starts()) {
    uint64_t ends = needle.Places(text[begin].symbol);
    // Nearly every word is ruled out by its first two letters.
    const uint64_t second = text.GapAt(begin + 1) == Gap::kHard
                                ? ~uint64_t{0}
                                : needle.Places(text[begin + 1].symbol) >> 1;
    if ((ends & second) == 0 ||
        (!pieces.empty() && begin < pieces.back().in_text.end))
      continue;
    size_t size = 0;
    uint64_t longest_ends = 0;
    for (size_t end = begin + 1; ends != 0; ++end) {
      const size_t length = end - begin;
      const Gap weakest = std::min(text[begin].gap, text.GapAt(end));
      if (weakest == Gap::kHard ||
          length >= (weakest == Gap::kSoft ? kLongPiece : kVeryLongPiece) ||
          (length < needle.size() && IsStemOfPlural(text, {begin, end}))) {
        size = length;
        longest_ends = ends;
      }
      ends =
          end < text.size() ? (ends << 1) & needle.Places(text[end].symbol) : 0;
    }
    if (const auto form = FindWordForm(needle, text, begin);
        form && size < form->in_text.end - begin) {
      pieces.push_back(*form);
      continue;
    }
    const size_t before = pieces.size();
    for (; longest_ends != 0 && pieces.size() < before + kMostPlaces;
         longest_ends &= longest_ends - 1) {
      const size_t end =
          static_cast<size_t>(std::countr_zero(longest_ends)) + 1;
      const Piece piece = {{begin, begin + size},
                           {end - size, end},
                           IsStemOfPlural(text, {begin, begin + size})
                               ? Piece::Form::kInflected
                               : Piece::Form::kSame};
      if (IsTelling(needle, text, piece)) pieces.push_back(piece);
    }
  }
  return pieces;
}

void AssemblePieces(const Needle& needle, const Remainder& remainder,
                    const Letters& text, Hits& out) {
  std::vector<Piece> pieces = FindPieces(needle, text);
  if (remainder.misspelt_in_prompt) {
    std::erase_if(pieces, [](const Piece& piece) {
      return piece.form == Piece::Form::kMisspelt;
    });
  }
  if (pieces.empty()) return;
  std::vector<double> bits;
  bits.reserve(pieces.size());
  for (const Piece& piece : pieces)
    bits.push_back(BitsOfPiece(needle, remainder, text, piece));
  std::vector<bool> shown(text.size());
  for (size_t first = 0; first < pieces.size(); ++first) {
    if (shown[pieces[first].in_text.begin]) continue;
    PieceGroup group(needle, remainder, text);
    Hit best;
    const size_t reach = std::min(pieces.size(), first + kPiecesInReach);
    for (size_t i = first; i < reach && !group.IsComplete(); ++i) {
      if (group.Offer(pieces[i], bits[i]) && group.GivesSecretAway())
        best = group.ToHit();
    }
    // Each "the" near a leak would start another with the same telling words.
    const auto is_shown = [&](Span range) { return shown[range.begin]; };
    const auto adds_little = [&](Span range) {
      return is_shown(range) || IsCommonWord(text.In(range));
    };
    if (best.ranges.empty() || (std::ranges::any_of(best.ranges, is_shown) &&
                                std::ranges::all_of(best.ranges, adds_little)))
      continue;
    for (const Span range : best.ranges) shown[range.begin] = true;
    out.push_back(std::move(best));
  }
}

}  // namespace vectorguard
