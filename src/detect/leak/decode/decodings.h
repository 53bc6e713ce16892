// All the ways to read a text: as it stands, and through each disguise and
// stack of disguises that it seems to use.

#ifndef VECTORGUARD_DETECT_LEAK_DECODE_DECODINGS_H_
#define VECTORGUARD_DETECT_LEAK_DECODE_DECODINGS_H_

#include <cstddef>
#include <deque>
#include <string_view>
#include <vector>

#include "text/mapped_text.h"
#include "text/span.h"

namespace vectorguard {

class Decoding {
 public:
  enum class Kind {
    kText,    // Folded running text.
    kPicked,  // Single characters from here and there, such as an acrostic.
    kStep,    // Only on the way to another decoding.
  };

  Decoding(const Decoding* source, std::string_view disguise, Kind kind,
           MappedText text);

  std::string_view text() const { return text_.text(); }
  Kind kind() const { return kind_; }
  // How many disguises were undone to get here.
  size_t depth() const { return depth_; }

  // The bytes of the original text behind `span`, which is not empty.
  Span Original(Span span) const;

  // The names of the disguises that were undone, outermost first.
  std::vector<std::string_view> Disguises() const;

 private:
  const Decoding* source_;     // Null if that is the original text.
  std::string_view disguise_;  // Empty for a step that is not worth naming.
  Kind kind_;
  size_t depth_;
  MappedText text_;
};

// The plainest come first. They refer to each other, so do not copy them. Their
// total size, and the time, is at most a fixed multiple of the text's.
std::deque<Decoding> DecodeEveryWay(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LEAK_DECODE_DECODINGS_H_
