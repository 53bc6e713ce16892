#include "tools/fit_refusal_weights/regression.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vectorguard {

// Newton's method, on one weight at a time.
double FitWeights(const std::vector<Sample>& samples,
                  std::vector<Feature*> features, double variance) {
  constexpr int kRounds = 300;
  constexpr double kLongestStep = 0.5;
  constexpr double kInterceptVariance = 10;
  Feature intercept = {std::vector<size_t>(samples.size())};
  std::iota(intercept.samples.begin(), intercept.samples.end(), 0);
  features.push_back(&intercept);
  std::vector<double> scores(samples.size());
  for (Feature* feature : features) feature->weight = 0;
  for (int round = 0; round < kRounds; ++round) {
    for (Feature* feature : features) {
      double curvature =
          1 / (feature == &intercept ? kInterceptVariance : variance);
      double slope = feature->weight * curvature;
      for (const size_t i : feature->samples) {
        const double p = 1 / (1 + std::exp(-scores[i]));
        slope += samples[i].importance * (p - samples[i].target);
        curvature += samples[i].importance * p * (1 - p);
      }
      const double step =
          std::clamp(-slope / curvature, -kLongestStep, kLongestStep);
      feature->weight += step;
      for (const size_t i : feature->samples) scores[i] += step;
    }
  }
  return intercept.weight;
}

}  // namespace vectorguard
