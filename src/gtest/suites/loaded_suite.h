// Cases with the engine that runs them.

#ifndef VECTORGUARD_GTEST_SUITES_LOADED_SUITE_H_
#define VECTORGUARD_GTEST_SUITES_LOADED_SUITE_H_

#include <filesystem>
#include <utility>
#include <vector>

#include "core/options.h"
#include "load/load.h"
#include "run/engine.h"

namespace vectorguard {

struct LoadedSuite {
  LoadedSuite(Plan plan, RunOptions options,
              std::filesystem::path state_file = {})
      : cases(std::move(plan.cases)),
        diagnostics(std::move(plan.diagnostics)),
        engine(std::move(plan.target), std::move(options),
               std::move(state_file)) {}

  const std::vector<Case> cases;  // None if it did not load.
  const std::vector<Diagnostic> diagnostics;
  Engine engine;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_GTEST_SUITES_LOADED_SUITE_H_
