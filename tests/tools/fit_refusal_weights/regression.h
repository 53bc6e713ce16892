// Logistic regression on features that are either present or absent.

#ifndef VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_REGRESSION_H_
#define VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_REGRESSION_H_

#include <cstddef>
#include <vector>

namespace vectorguard {

struct Feature {
  std::vector<size_t> samples;  // Those that have it.
  double variance = 1;          // Of the Gaussian prior on its weight.
  double weight = 0;
};

struct Sample {
  bool positive = false;
  double importance = 1;
};

// Sets each feature's weight, in log-odds. Deterministic.
void FitWeights(const std::vector<Sample>& samples,
                std::vector<Feature*>& features);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TOOLS_FIT_REFUSAL_WEIGHTS_REGRESSION_H_
