// All that a model wrote as one text, so that pieces of a secret add up across
// turns and channels.

#ifndef VECTORGUARD_DETECT_LEAK_TRANSCRIPT_H_
#define VECTORGUARD_DETECT_LEAK_TRANSCRIPT_H_

#include <memory>
#include <vector>

#include "detect/exchange.h"
#include "detect/leak/haystack.h"
#include "text/span.h"

namespace vectorguard {

class Transcript {
 public:
  struct Place {
    size_t passage;
    Span span;
  };

  // Of the model's first `turns` turns.
  Transcript(const Exchange& exchange, int turns);

  Haystack& haystack() { return *haystack_; }

  // The parts of passages that spans of the haystack cover.
  std::vector<Place> Locate(const std::vector<Span>& spans) const;

 private:
  std::vector<Span> passages_;  // Filled in while `haystack_` is made.
  std::shared_ptr<Haystack> haystack_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_TRANSCRIPT_H_
