#include "detect/leak/haystack.h"

namespace vectorguard {

const std::vector<Haystack::Layer>& Haystack::Layers(Alphabet alphabet) {
  std::vector<Layer>& layers = layers_.at(static_cast<size_t>(alphabet));
  if (!layers.empty()) return layers;
  if (readings_.empty()) readings_ = ReadEveryWay(text_);
  layers.reserve(readings_.size());
  for (const Reading& reading : readings_) {
    if (reading.kind() == Reading::Kind::kStep) continue;
    layers.push_back({&reading, Letters(reading.text(), alphabet)});
  }
  return layers;
}

}  // namespace vectorguard
