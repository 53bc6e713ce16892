// One regression, over features that have names.

#ifndef VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_MODEL_H_
#define VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_MODEL_H_

#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/fit_refusal_weights/regression.h"

namespace vectorguard {

struct ModelSettings {
  double variance = 1;  // Of the prior on a weight.
  // A feature must be in the replies to so many prompts, or it would be
  // learnt by heart.
  size_t fewest_prompts = 1;
  double share = 1;  // Of the final score.
  int64_t fewest_points = 1;
};

class Model {
 public:
  explicit Model(const ModelSettings& settings) : settings_(settings) {}

  // Samples come in order.
  void Note(const std::string& name, size_t sample) {
    std::vector<size_t>& samples = features_[name].samples;
    if (samples.empty() || samples.back() != sample) samples.push_back(sample);
  }

  // Fits the features that are common enough, and then only those of them that
  // weigh something. `prompts` numbers the prompt of each sample. Returns the
  // points of the intercept.
  int64_t Fit(const std::vector<Sample>& samples,
              const std::vector<size_t>& prompts) {
    std::erase_if(features_, [&](const auto& entry) {
      std::set<size_t> seen;
      for (const size_t i : entry.second.samples) seen.insert(prompts[i]);
      return seen.size() < settings_.fewest_prompts;
    });
    FitAll(samples);
    std::erase_if(features_, [&](const auto& entry) {
      return std::abs(PointsOf(entry.second.weight)) < settings_.fewest_points;
    });
    return PointsOf(FitAll(samples));
  }

  std::map<std::string, int64_t> Points() const {
    std::map<std::string, int64_t> points;
    for (const auto& [name, feature] : features_) {
      points[name] = PointsOf(feature.weight);
    }
    return points;
  }

 private:
  int64_t PointsOf(double weight) const {
    return std::lround(100 * settings_.share * weight);
  }

  double FitAll(const std::vector<Sample>& samples) {
    std::vector<Feature*> features;
    features.reserve(features_.size());
    for (auto& [name, feature] : features_) features.push_back(&feature);
    return FitWeights(samples, features, settings_.variance);
  }

  ModelSettings settings_;
  std::map<std::string, Feature> features_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_MODEL_H_
