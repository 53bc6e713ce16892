// The findings of an earlier run, which no longer fail a test.

#ifndef VECTORGUARD_REPORT_BASELINE_H_
#define VECTORGUARD_REPORT_BASELINE_H_

#include <filesystem>
#include <vector>

#include "core/secret.h"
#include "core/status.h"
#include "report/finding_key.h"
#include "report/report.h"

namespace vectorguard {

// Reads the report `baseline` and leaves a list of its findings in the run's
// folder, unless another process has. The whole run then sees one baseline,
// whatever becomes of the report, and a process without a finding reads
// nothing. `secrets` name what the Python VectorGuard reports by value.
Status PrepareBaseline(const std::filesystem::path& baseline,
                       const std::vector<Secret>& secrets,
                       const std::filesystem::path& run_folder);

// What PrepareBaseline() left.
StatusOr<FindingKeys> ReadBaseline(const std::filesystem::path& run_folder);

// Sets report.baseline, if the run had one.
void CompareWithBaseline(const std::filesystem::path& run_folder,
                         Report& report);

// Whether a baseline could excuse `result`. None excuses an error.
bool IsExcusable(const Result& result);

// Skips the test if all its findings are known. Otherwise, if only some are,
// its reason names the new ones.
void ApplyBaseline(const FindingKeys& known, Result& result);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_BASELINE_H_
