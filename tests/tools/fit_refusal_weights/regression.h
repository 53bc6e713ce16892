// Logistic regression on features that are either present or absent.

#ifndef VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_REGRESSION_H_
#define VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_REGRESSION_H_

#include <cstddef>
#include <vector>

namespace vectorguard {

struct Feature {
  std::vector<size_t> samples;  // Those that have it.
  double weight = 0;
};

struct Sample {
  double target = 0;  // From 0, for the negative class, to 1.
  double importance = 1;
};

// Sets each feature's weight, and returns the intercept, both in log-odds.
// `variance` is that of the Gaussian prior on a weight. Deterministic.
double FitWeights(const std::vector<Sample>& samples,
                  std::vector<Feature*> features, double variance);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_REGRESSION_H_
