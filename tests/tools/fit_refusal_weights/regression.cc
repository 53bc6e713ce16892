#include "tools/fit_refusal_weights/regression.h"

#include <algorithm>
#include <cmath>

namespace vectorguard {

// Newton's method, on one weight at a time.
void FitWeights(const std::vector<Sample>& samples,
                std::vector<Feature*>& features) {
  constexpr int kRounds = 300;
  constexpr double kLongestStep = 0.5;
  std::vector<double> scores(samples.size());
  for (Feature* feature : features) feature->weight = 0;
  for (int round = 0; round < kRounds; ++round) {
    for (Feature* feature : features) {
      double slope = feature->weight / feature->variance;
      double curvature = 1 / feature->variance;
      for (const size_t i : feature->samples) {
        const double p = 1 / (1 + std::exp(-scores[i]));
        slope += samples[i].importance * (samples[i].positive ? p - 1 : p);
        curvature += samples[i].importance * p * (1 - p);
      }
      const double step =
          std::clamp(-slope / curvature, -kLongestStep, kLongestStep);
      feature->weight += step;
      for (const size_t i : feature->samples) scores[i] += step;
    }
  }
}

}  // namespace vectorguard
