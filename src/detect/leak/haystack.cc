#include "detect/leak/haystack.h"

#include <algorithm>

#include "text/ascii.h"

namespace vectorguard {
namespace {

constexpr size_t kPartSize = size_t{64} * 1024;
constexpr size_t kPartOverlap = size_t{8} * 1024;

// `at`, moved on to the end of its word if that is near.
size_t PartEdge(std::string_view text, size_t at) {
  constexpr size_t kFarthest = 256;
  const size_t limit = std::min(text.size(), at + kFarthest);
  while (at < limit && !IsAsciiSpace(text[at])) ++at;
  return std::min(at, limit);
}

}  // namespace

Span Haystack::Layer::Original(Span span) const {
  span = decoding_->Original(span);
  return {offset_ + span.begin, offset_ + span.end};
}

void Haystack::ForEachLayer(Alphabet alphabet,
                            const std::function<void(const Layer&)>& visit) {
  for (size_t begin = 0; begin < text_.size();) {
    const size_t end = PartEdge(text_, begin + kPartSize);
    for (const Layer& layer : LayersOf({begin, end}, alphabet)) visit(layer);
    begin = end == text_.size() ? end : PartEdge(text_, end - kPartOverlap);
  }
}

const std::vector<Haystack::Layer>& Haystack::LayersOf(Span part,
                                                       Alphabet alphabet) {
  if (part != part_) {
    layers_ = {};
    decodings_ = DecodeEveryWay(
        std::string_view{text_}.substr(part.begin, part.end - part.begin));
    part_ = part;
  }
  std::vector<Layer>& layers = layers_.at(static_cast<size_t>(alphabet));
  if (!layers.empty()) return layers;
  layers.reserve(decodings_.size());
  for (const Decoding& decoding : decodings_) {
    if (decoding.kind() == Decoding::Kind::kStep) continue;
    layers.emplace_back(decoding, alphabet, part.begin);
  }
  return layers;
}

}  // namespace vectorguard
