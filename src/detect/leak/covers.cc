#include "detect/leak/covers.h"

#include <algorithm>
#include <utility>

#include "text/ascii.h"

namespace vectorguard {
namespace {

// The first of the merged covers that ends after `at`.
Covers::const_iterator FirstCoverAfter(size_t at, const Covers& covers) {
  return std::ranges::upper_bound(
      covers, at, {}, [](const Cover& each) { return each.span.end; });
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

}  // namespace vectorguard
