// A text, prepared once for any number of secrets to be looked for in it.

#ifndef VECTORGUARD_DETECT_LEAK_HAYSTACK_H_
#define VECTORGUARD_DETECT_LEAK_HAYSTACK_H_

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "detect/leak/letters.h"
#include "text/readings.h"

namespace vectorguard {

// Does its work when first asked, so it is not thread-safe.
class Haystack {
 public:
  struct Layer {
    const Reading* reading;
    Letters letters;
  };

  explicit Haystack(std::string text) : text_(std::move(text)) {}
  Haystack(const Haystack&) = delete;
  Haystack& operator=(const Haystack&) = delete;

  const std::string& text() const { return text_; }

  // Each way to read the text, the plainest first.
  const std::vector<Layer>& Layers(Alphabet alphabet);

 private:
  std::string text_;
  std::deque<Reading> readings_;
  std::array<std::vector<Layer>, 3> layers_;  // By alphabet.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_HAYSTACK_H_
