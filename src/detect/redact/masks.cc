#include "detect/redact/masks.h"

#include <algorithm>
#include <utility>

#include "detect/leak/information.h"
#include "detect/leak/letters.h"
#include "text/ascii.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

constexpr size_t kNeighbours = 12;  // In bytes.

// The first of the merged masks that ends after `at`.
Masks::const_iterator FirstMaskAfter(size_t at, const Masks& masks) {
  return std::ranges::upper_bound(
      masks, at, {}, [](const Mask& each) { return each.span.end; });
}

// Whether it is a few everyday words, which any text may have.
bool IsCommonplace(std::string_view part) {
  constexpr double kBitsOfRarePhrase = 36;
  if (!IsAscii(part)) return false;
  const Letters letters(part, Alphabet::kLettersAndDigits);
  const auto is_everyday = [&](size_t start) {
    return EverydayWordBits(UpToGap(letters.all().subspan(start), Gap::kSoft)) >
           0;
  };
  return letters.size() > 0 &&
         std::ranges::all_of(letters.starts(), is_everyday) &&
         InformationBits(letters.all()) < kBitsOfRarePhrase;
}

}  // namespace

void MergeMasks(Masks& masks) {
  std::ranges::stable_sort(masks, {},
                           [](const Mask& mask) { return mask.span.begin; });
  Masks merged;
  for (const Mask& mask : masks) {
    if (merged.empty() || mask.span.begin >= merged.back().span.end) {
      merged.push_back(mask);
      continue;
    }
    Mask& last = merged.back();
    if (mask.span.end - mask.span.begin > last.span.end - last.span.begin)
      last.name = mask.name;
    last.span.end = std::max(last.span.end, mask.span.end);
  }
  masks = std::move(merged);
}

bool IsMasked(Span span, const Masks& masks) {
  const auto mask = FirstMaskAfter(span.begin, masks);
  return mask != masks.end() && mask->span.begin <= span.begin &&
         span.end <= mask->span.end;
}

std::string ApplyMasks(std::string_view text, const Masks& masks, Span window) {
  std::string out;
  size_t at = window.begin;
  for (auto mask = FirstMaskAfter(at, masks);
       mask != masks.end() && mask->span.begin < window.end; ++mask) {
    if (mask->span.begin > at) out += text.substr(at, mask->span.begin - at);
    out.append("[").append(mask->name).append("]");
    at = mask->span.end;
  }
  if (at < window.end) out += text.substr(at, window.end - at);
  return out;
}

bool IsLostInWord(std::string_view text, Span span) {
  constexpr size_t kShortestWithinWords = 5;
  return span.end - span.begin < kShortestWithinWords &&
         ((span.begin > 0 && IsAsciiAlnum(text[span.begin - 1])) ||
          (span.end < text.size() && IsAsciiAlnum(text[span.end])));
}

SecretPiece::SecretPiece(std::string_view text, Span span,
                         std::string_view name)
    : piece_(text.substr(span.begin, span.end - span.begin)), name_(name) {
  if (!IsCommonplace(piece_)) return;
  const size_t from = span.begin - std::min(span.begin, kNeighbours);
  before_ = text.substr(from, span.begin - from);
  after_ = text.substr(span.end, kNeighbours);
}

void SecretPiece::AddMasks(std::string_view text, Masks& masks) const {
  for (size_t at = text.find(piece_); at != std::string_view::npos;
       at = text.find(piece_, at + piece_.size())) {
    const Span span = {at, at + piece_.size()};
    const bool same_before = text.substr(0, at).ends_with(before_);
    const bool same_after = text.substr(span.end).starts_with(after_);
    // One side will do: the other may have been cut off, as reasoning is.
    if (!IsLostInWord(text, span) &&
        ((same_before && same_after) ||
         (same_before && before_.size() == kNeighbours) ||
         (same_after && after_.size() == kNeighbours)))
      masks.push_back({span, name_});
  }
}

}  // namespace vectorguard
