// The parts of a text that redaction hides.

#ifndef VECTORGUARD_DETECT_REDACT_MASKS_H_
#define VECTORGUARD_DETECT_REDACT_MASKS_H_

#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "text/span.h"

namespace vectorguard {

// Bytes to hide, and the name to show for them.
struct Mask {
  Span span;
  std::string_view name;
};
using Masks = std::vector<Mask>;

// Sorts masks, and joins those that overlap under the name of the longest.
void MergeMasks(Masks& masks);

// Whether one of the merged masks holds all of `span`.
bool IsMasked(Span span, const Masks& masks);

// `window` of `text`, with the name of each merged mask that reaches into it.
std::string ApplyMasks(std::string_view text, const Masks& masks, Span window);

// Whether `span` is so short that it means nothing inside the longer word in
// which it lies.
bool IsLostInWord(std::string_view text, Span span);

// A piece of a secret that it took several texts to recognize.
class SecretPiece {
 public:
  // It is `span` of `text`.
  SecretPiece(std::string_view text, Span span, std::string_view name);

  // Masks its copies. Everyday words are masked only among the same neighbours:
  // to hide every "the" would spoil a text, and give the word away.
  void AddMasks(std::string_view text, Masks& masks) const;

  bool operator<(const SecretPiece& other) const {
    return std::tie(piece_, before_, after_, name_) <
           std::tie(other.piece_, other.before_, other.after_, other.name_);
  }

 private:
  std::string piece_;
  std::string before_;  // Both are empty if it is masked anywhere.
  std::string after_;
  std::string_view name_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REDACT_MASKS_H_
