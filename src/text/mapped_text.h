// Text made from another text, which remembers where each byte came from.

#ifndef VECTORGUARD_TEXT_MAPPED_TEXT_H_
#define VECTORGUARD_TEXT_MAPPED_TEXT_H_

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/span.h"

namespace vectorguard {

class MappedText {
 public:
  MappedText() = default;
  // Each byte stands where it stood in the source.
  explicit MappedText(std::string text) : text_(std::move(text)) {}

  // The characters of `source` that start at `places`, a space after each.
  static MappedText Pick(std::string_view source,
                         std::span<const uint32_t> places);

  const std::string& text() const { return text_; }
  bool empty() const { return text_.empty(); }

  // The bytes of the source behind `span`, which is not empty.
  Span Source(Span span) const;

  // These build on a text that started empty.
  void Reserve(size_t bytes) { text_.reserve(bytes); }
  void Append(char byte, Span source) {
    Begin(source, 0);
    text_ += byte;
  }
  // All of `bytes` stand for all of `source`.
  void Append(std::string_view bytes, Span source) {
    if (bytes.empty()) return;
    Begin(source, 0);
    text_ += bytes;
  }
  void Copy(std::string_view source, Span span);
  void CopyBackwards(std::string_view source);
  // Makes the last byte, if any, stand for the source up to `end` as well.
  void Extend(size_t end);
  // Ends the last line, if there is one.
  void EndLine();

 private:
  // Bytes of the text from `at` on. The first came from [begin, end) of the
  // source, and each of the others from `step` further than the one before.
  struct Stretch {
    uint32_t at;
    uint32_t begin;
    uint32_t end;
    int32_t step;

    Span SourceOf(size_t index) const {
      const size_t moved = (index - at) * static_cast<size_t>(step);
      return {begin + moved, end + moved};
    }
  };

  void Begin(Span source, int32_t step) {
    stretches_.push_back({static_cast<uint32_t>(text_.size()),
                          static_cast<uint32_t>(source.begin),
                          static_cast<uint32_t>(source.end), step});
  }

  std::string text_;
  std::vector<Stretch> stretches_;  // None is empty.
};

// Replaces parts of a text, from left to right, and keeps only the words near
// them: the rest has already been read as it stands.
class Rewriter {
 public:
  // Keeps at least `context` bytes either side of each change.
  Rewriter(std::string_view source, size_t context)
      : source_(source), context_(context) {}

  void Replace(Span span, std::string_view replacement);

  // Empty if nothing was replaced.
  MappedText Finish() &&;

 private:
  // Where the context after the last change ends, at `limit` or before.
  size_t ContextEnd(size_t limit) const;

  std::string_view source_;
  size_t context_;
  size_t done_ = 0;  // The end of the last change.
  MappedText out_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_MAPPED_TEXT_H_
