#include "detect/leak/needle_set.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace vectorguard {
namespace {

// For runs of one to four letters, the places where one ends. `advance` moves
// places on by a letter.
template <typename Places, typename Advance>
std::array<uint64_t, 4> FindRunEnds(const Letters& text, Places places_of,
                                    Advance advance) {
  std::array<uint64_t, 3> ending = {};  // Runs of 1, 2 and 3 that end here.
  std::array<uint64_t, 4> seen = {};
  for (const Letter& letter : text.all()) {
    const uint64_t places = places_of(letter.symbol);
    seen[3] |= advance(ending[2]) & places;
    seen[2] |= ending[2] = advance(ending[1]) & places;
    seen[1] |= ending[1] = advance(ending[0]) & places;
    seen[0] |= ending[0] = places;
  }
  return {seen[0], seen[1], seen[2], seen[3]};
}

size_t LongestRunIn(const std::array<uint64_t, 4>& ends, uint64_t places) {
  return static_cast<size_t>(std::ranges::count_if(
      ends, [&](uint64_t each) { return (each & places) != 0; }));
}

}  // namespace

size_t LongestSharedRun(const Needle& needle, const Letters& text) {
  return LongestRunIn(
      FindRunEnds(
          text, [&](char32_t symbol) { return needle.Places(symbol); },
          [](uint64_t places) { return places << 1; }),
      ~uint64_t{0});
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

std::array<size_t, NeedleSet::kLanes> NeedleSet::BoundRuns(
    const Letters& text) const {
  constexpr uint64_t kFirstLane = 0x1111111111111111;
  const std::array<uint64_t, 4> ends = FindRunEnds(
      text,
      [&](char32_t symbol) {
        return symbol < ascii_places_.size() ? ascii_places_[symbol]
                                             : SharedPlaces(symbol);
      },
      [](uint64_t places) { return std::rotl(places, kLanes); });
  std::array<size_t, kLanes> runs = {};
  for (size_t i = 0; i < kLanes; ++i)
    runs[i] = LongestRunIn(ends, kFirstLane << i);
  return runs;
}

}  // namespace vectorguard
