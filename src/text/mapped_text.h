// Text made from another text, which remembers where each byte came from.

#ifndef VECTORGUARD_TEXT_MAPPED_TEXT_H_
#define VECTORGUARD_TEXT_MAPPED_TEXT_H_

#include <cstdint>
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

  const std::string& text() const { return text_; }
  bool empty() const { return text_.empty(); }

  // The bytes of the source behind `span`, which is not empty.
  Span Source(Span span) const;

  // These build on a text that started empty.
  void Reserve(size_t bytes) {
    text_.reserve(bytes);
    sources_.reserve(bytes);
  }
  void Append(char byte, Span source) {
    text_ += byte;
    sources_.push_back({static_cast<uint32_t>(source.begin),
                        static_cast<uint32_t>(source.end)});
  }
  void Append(std::string_view bytes, Span source);
  void Copy(std::string_view source, Span span);
  // Makes the last byte, if any, stand for the source up to `end` as well.
  void Stretch(size_t end);
  // Ends the last line, if there is one.
  void EndLine();

 private:
  struct Origin {
    uint32_t begin;
    uint32_t end;
  };

  std::string text_;
  std::vector<Origin> sources_;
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
