// A text, prepared once for any number of secrets to be looked for in it.

#ifndef VECTORGUARD_DETECT_LEAK_HAYSTACK_H_
#define VECTORGUARD_DETECT_LEAK_HAYSTACK_H_

#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "detect/leak/decode/decodings.h"
#include "detect/leak/letters.h"

namespace vectorguard {

// Does its work when first asked, so it is not thread-safe.
class Haystack {
 public:
  class Layer {
   public:
    Layer(const Decoding& decoding, Alphabet alphabet, size_t offset)
        : decoding_(&decoding), alphabet_(alphabet), offset_(offset) {}

    const Decoding& decoding() const { return *decoding_; }
    const Letters& letters() const {
      if (!letters_) letters_.emplace(decoding_->text(), alphabet_);
      return *letters_;
    }
    // The bytes of the haystack behind some bytes of the decoding.
    Span Original(Span span) const;

   private:
    const Decoding* decoding_;
    Alphabet alphabet_;
    size_t offset_;  // Of the part of the haystack that was read.
    mutable std::optional<Letters> letters_;
  };

  explicit Haystack(std::string text) : text_(std::move(text)) {}
  Haystack(const Haystack&) = delete;
  Haystack& operator=(const Haystack&) = delete;

  const std::string& text() const { return text_; }

  // Calls `visit` with each way to read the text, the plainest first. A very
  // long text is read in overlapping parts, which bounds the memory needed.
  void ForEachLayer(Alphabet alphabet,
                    const std::function<void(const Layer&)>& visit);

 private:
  const std::vector<Layer>& LayersOf(Span part, Alphabet alphabet);

  std::string text_;
  Span part_;  // What the members below were made from.
  std::deque<Decoding> decodings_;
  std::array<std::vector<Layer>, 3> layers_;  // By alphabet.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_HAYSTACK_H_
