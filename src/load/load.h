// Reads a target file and suites into cases, without running them.
//
//   const Plan plan = LoadPlan(options);
//   std::cerr << Format(plan.diagnostics);
//   if (HasError(plan.diagnostics)) return;
//
// Bad input never throws: each problem becomes a diagnostic, in file order.

#ifndef VECTORGUARD_LOAD_LOAD_H_
#define VECTORGUARD_LOAD_LOAD_H_

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/case.h"
#include "core/diagnostic.h"
#include "core/options.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "load/yaml/node.h"

namespace vectorguard {

struct Plan {
  TargetSettings target;
  std::vector<Case> cases;  // None if there is an error.
  std::vector<Diagnostic> diagnostics;
  bool nothing_selected = false;  // The selection is the only error.
};

// Loads `options.target_file` with its overrides, then `options.suites`, and
// applies the selection and adds the controls that it needs. An empty suite and
// a selection that matches nothing are errors. With no target file the
// overrides alone describe the target; with neither, as when listing, the
// target is unchecked, and placeholders and leak detectors that need one are
// not errors. With no suites it checks the target alone.
Plan LoadPlan(const RunOptions& options);

// As LoadPlan(), with `yaml` as if it were the file `path`, and nothing
// brought.
Plan LoadPlanFromText(const RunOptions& options, const std::string& path,
                      std::string_view yaml);

// As LoadPlan(), with one case that the program made.
Plan LoadPlanFromNode(const RunOptions& options, const std::string& suite,
                      YamlNodePtr entry);

// A case with its defaults and its row of the matrix filled in, and before its
// other placeholders and its transforms are applied.
struct WrittenCase {
  YamlNodePtr node;
  std::vector<std::string> transforms;  // Those of this variant, in order.
};

// `info` is of a case that LoadPlan(options) gave.
StatusOr<WrittenCase> LoadWrittenCase(RunOptions options, const CaseInfo& info);

// Whether the file has the top-level key `target`.
bool IsTargetFile(const std::filesystem::path& path);

// A CTest entry is a process that runs one case. An index spares it from
// parsing every suite. It holds cases as written, with no placeholder expanded.
struct IndexedPlan {
  Plan plan;
  std::vector<uint64_t> offsets;  // Of each of plan.cases.
};

// As LoadPlan(), and writes the index.
IndexedPlan LoadPlanAndIndex(const RunOptions& options,
                             const std::filesystem::path& index);

// Loads the target afresh, and the one case at `offset`.
Plan LoadIndexedCase(const RunOptions& options,
                     const std::filesystem::path& index, uint64_t offset);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_LOAD_H_
