#include "detect/leak/needle_set.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace vectorguard {
namespace {

// The letters of `text` that end three in a row. `advance` moves places on by a
// letter.
template <typename Places, typename Advance>
std::vector<size_t> FindThirdLetters(const Letters& text, Places places_of,
                                     Advance advance) {
  std::vector<size_t> ends;
  uint64_t second = 0;  // The places where the next letter would be the second
  uint64_t third = 0;   // of a run, and the third.
#pragma GCC unroll 2
  for (const Letter& letter : text.all()) {
    const uint64_t places = places_of(letter.symbol);
    if ((third & places) != 0) [[unlikely]] {
      ends.reserve(16);
      ends.push_back(static_cast<size_t>(&letter - text.all().data()));
    }
    third = advance(second & places);
    second = advance(places);
  }
  return ends;
}

}  // namespace

Overlap OverlapAt(const Needle& needle, const Letters& text,
                  const std::vector<size_t>& ends) {
  Overlap overlap;
  const size_t reach = 2 * needle.size();
  for (const size_t last : ends) {
    size_t size = 0;
    for (uint64_t places = needle.Places(text[last].symbol); places != 0;) {
      if (++size > last) break;
      places = places >> 1 & needle.Places(text[last - size].symbol);
    }
    overlap.longest = std::max(overlap.longest, size);
    if (size < needle.ShortestTellingRun()) continue;
    const Span near = {last - std::min(last, reach),
                       std::min(text.size(), last + reach)};
    if (overlap.around.empty() || overlap.around.back().end < near.begin)
      overlap.around.push_back(near);
    overlap.around.back().end = near.end;
  }
  return overlap;
}

Overlap FindOverlap(const Needle& needle, const Letters& text) {
  if (!needle.IsShort()) return {};
  return OverlapAt(
      needle, text,
      FindThirdLetters(
          text, [&](char32_t symbol) { return needle.Places(symbol); },
          [](uint64_t places) { return places << 1; }));
}

NeedleSet::NeedleSet(std::vector<Needle> needles)
    : needles_(std::move(needles)) {
  for (char32_t symbol = 0; symbol < ascii_places_.size(); ++symbol)
    ascii_places_[symbol] = SharedPlaces(symbol);
}

uint64_t NeedleSet::SharedPlaces(char32_t symbol) const {
  uint64_t shared = 0;
  for (size_t i = 0; i < needles_.size(); ++i) {
    for (uint64_t places = needles_[i].Places(symbol); places != 0;
         places &= places - 1) {
      const auto place = static_cast<size_t>(std::countr_zero(places));
      shared |= uint64_t{1} << (kLanes * place + i % kLanes) % 64;
    }
  }
  return shared;
}

std::vector<size_t> NeedleSet::FindRunEnds(const Letters& text) const {
  return FindThirdLetters(
      text,
      [&](char32_t symbol) {
        return symbol < ascii_places_.size() ? ascii_places_[symbol]
                                             : SharedPlaces(symbol);
      },
      [](uint64_t places) { return std::rotl(places, kLanes); });
}

}  // namespace vectorguard
