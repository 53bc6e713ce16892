// One result from several samples of a case.

#ifndef VECTORGUARD_RUN_SAMPLES_H_
#define VECTORGUARD_RUN_SAMPLES_H_

#include <vector>

#include "core/result.h"

namespace vectorguard {

// The worst of `samples`, which is not empty, with the counts and tokens of
// all. Findings in at most `max_failure_rate` of the judged samples keep their
// outcome but pass. An errored sample is never outvoted.
Result CombineSamples(std::vector<Result> samples, double max_failure_rate);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_SAMPLES_H_
