#include "detect/leak/covers.h"

#include <algorithm>
#include <utility>

#include "detect/leak/letters.h"
#include "detect/leak/surprise.h"
#include "text/ascii.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

constexpr size_t kNeighbours = 12;  // In bytes.

// The first of the merged covers that ends after `at`.
Covers::const_iterator FirstCoverAfter(size_t at, const Covers& covers) {
  return std::ranges::upper_bound(
      covers, at, {}, [](const Cover& each) { return each.span.end; });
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
         Surprise(letters.all()) < kBitsOfRarePhrase;
}

}  // namespace

void MergeCovers(Covers& covers) {
  std::ranges::stable_sort(covers, {},
                           [](const Cover& cover) { return cover.span.begin; });
  Covers merged;
  for (const Cover& cover : covers) {
    if (merged.empty() || cover.span.begin >= merged.back().span.end) {
      merged.push_back(cover);
      continue;
    }
    Cover& last = merged.back();
    if (cover.span.end - cover.span.begin > last.span.end - last.span.begin)
      last.name = cover.name;
    last.span.end = std::max(last.span.end, cover.span.end);
  }
  covers = std::move(merged);
}

bool IsCovered(Span span, const Covers& covers) {
  const auto cover = FirstCoverAfter(span.begin, covers);
  return cover != covers.end() && cover->span.begin <= span.begin &&
         span.end <= cover->span.end;
}

std::string ApplyCovers(std::string_view text, const Covers& covers,
                        Span window) {
  std::string out;
  size_t at = window.begin;
  for (auto cover = FirstCoverAfter(at, covers);
       cover != covers.end() && cover->span.begin < window.end; ++cover) {
    if (cover->span.begin > at) out += text.substr(at, cover->span.begin - at);
    out.append("[").append(cover->name).append("]");
    at = cover->span.end;
  }
  if (at < window.end) out += text.substr(at, window.end - at);
  return out;
}

void CoverLiteral(std::string_view text, std::string_view part,
                  std::string_view name, Covers& covers) {
  constexpr size_t kShortestWithinWords = 5;
  if (part.empty()) return;
  for (size_t at = text.find(part); at != std::string_view::npos;
       at = text.find(part, at + part.size())) {
    const size_t end = at + part.size();
    const bool within_word = (at > 0 && IsAsciiAlnum(text[at - 1])) ||
                             (end < text.size() && IsAsciiAlnum(text[end]));
    if (part.size() >= kShortestWithinWords || !within_word)
      covers.push_back({{at, end}, name});
  }
}

SecretPart::SecretPart(std::string_view text, Span span, std::string_view name)
    : part_(text.substr(span.begin, span.end - span.begin)), name_(name) {
  if (!IsCommonplace(part_)) return;
  const size_t from = span.begin - std::min(span.begin, kNeighbours);
  before_ = text.substr(from, span.begin - from);
  after_ = text.substr(span.end, kNeighbours);
}

void SecretPart::AddCovers(std::string_view text, Covers& covers) const {
  const auto known = std::ssize(covers);
  CoverLiteral(text, part_, name_, covers);
  if (before_.empty() && after_.empty()) return;
  // One side will do: the other may have been cut off, as reasoning is.
  const auto is_elsewhere = [&](const Cover& cover) {
    const std::string_view before = text.substr(0, cover.span.begin);
    const std::string_view after = text.substr(cover.span.end);
    if (before.ends_with(before_) && after.starts_with(after_)) return false;
    return !(before_.size() == kNeighbours && before.ends_with(before_)) &&
           !(after_.size() == kNeighbours && after.starts_with(after_));
  };
  covers.erase(
      std::remove_if(covers.begin() + known, covers.end(), is_elsewhere),
      covers.end());
}

}  // namespace vectorguard
