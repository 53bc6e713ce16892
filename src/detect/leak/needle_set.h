// The needles of one secret, with a first look for all of them at once.

#ifndef VECTORGUARD_DETECT_LEAK_NEEDLE_SET_H_
#define VECTORGUARD_DETECT_LEAK_NEEDLE_SET_H_

#include <array>
#include <cstdint>
#include <vector>

#include "detect/leak/letters.h"
#include "detect/leak/needle.h"

namespace vectorguard {

// The most letters in a row, up to four, that both a short needle and a text
// have.
size_t LongestSharedRun(const Needle& needle, const Letters& text);

class NeedleSet {
 public:
  // The plain one first.
  explicit NeedleSet(std::vector<Needle> needles);

  const Needle& plain() const { return needles_.front(); }

  // Calls `visit` with each needle and, if it is short, its LongestSharedRun().
  // A run of under three may be overstated, but stays under three.
  template <typename Visitor>
  void ForEach(const Letters& text, Visitor visit) const {
    if (!plain().IsShort()) {
      for (const Needle& needle : needles_) visit(needle, size_t{0});
      return;
    }
    const std::array<size_t, kLanes> bounds = BoundRuns(text);
    const bool exact =
        needles_.size() <= kLanes && plain().size() < 64 / kLanes;
    for (size_t i = 0; i < needles_.size(); ++i) {
      const size_t bound = bounds.at(i % kLanes);
      visit(needles_[i],
            exact || bound < 3 ? bound : LongestSharedRun(needles_[i], text));
    }
  }

 private:
  // Needles share a word of bits, each taking every fourth and wrapping round.
  static constexpr size_t kLanes = 4;

  uint64_t SharedPlaces(char32_t symbol) const;
  std::array<size_t, kLanes> BoundRuns(const Letters& text) const;

  std::vector<Needle> needles_;
  std::array<uint64_t, 128> ascii_places_ = {};
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_NEEDLE_SET_H_
