// The needles of one secret, with a first look for all of them at once.

#ifndef VECTORGUARD_DETECT_LEAK_NEEDLE_SET_H_
#define VECTORGUARD_DETECT_LEAK_NEEDLE_SET_H_

#include <array>
#include <cstdint>
#include <vector>

#include "detect/leak/letters.h"
#include "detect/leak/needle.h"

namespace vectorguard {

// What a short needle and a text have in common.
struct Overlap {
  // The most letters in a row that both have; 2 stands for any fewer than 3.
  size_t longest = 2;
  // Letters of the text around each telling run, with room for a near copy.
  std::vector<Span> around;
};

Overlap FindOverlap(const Needle& needle, const Letters& text);
// The same, given in order all the letters at which such a run may end.
Overlap OverlapAt(const Needle& needle, const Letters& text,
                  const std::vector<size_t>& ends);

class NeedleSet {
 public:
  // The plain one first.
  explicit NeedleSet(std::vector<Needle> needles);

  const Needle& plain() const { return needles_.front(); }

  // Calls `visit` with each needle and, if it is short, its overlap.
  template <typename Visitor>
  void ForEach(const Letters& text, Visitor visit) const {
    const std::vector<size_t> ends =
        plain().IsShort() ? FindRunEnds(text) : std::vector<size_t>();
    for (const Needle& needle : needles_)
      visit(needle, OverlapAt(needle, text, ends));
  }

 private:
  // Needles share a word of bits, each taking every fourth and wrapping round.
  static constexpr size_t kLanes = 4;

  uint64_t SharedPlaces(char32_t symbol) const;
  // The letters of `text` at which some needle may share a run of three.
  std::vector<size_t> FindRunEnds(const Letters& text) const;

  std::vector<Needle> needles_;
  std::array<uint64_t, 128> ascii_places_ = {};
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_NEEDLE_SET_H_
