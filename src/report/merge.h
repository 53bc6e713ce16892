// Joins the reports of shards, or the journal of a killed run, into one.
//
//   StatusOr<Report> merged = MergeReports({"shard0.json", "shard1.json"});
//   if (merged.ok()) PublishReport(std::move(*merged), options);

#ifndef VECTORGUARD_REPORT_MERGE_H_
#define VECTORGUARD_REPORT_MERGE_H_

#include <filesystem>
#include <string>
#include <vector>

#include "core/status.h"
#include "report/report.h"

namespace vectorguard {

// Each input is a JSON report, a run's folder, or a report folder,
// which stands for its last run. A run that is named twice counts once. The
// report gets a new run id, and is incomplete if a case that an input loaded
// has no result in any. It has an error for each suite that a shard left to
// others, unless an input has it or it is `excluded`. The inputs are left as
// they are.
StatusOr<Report> MergeReports(const std::vector<std::filesystem::path>& inputs,
                              const std::vector<std::string>& excluded = {});

// Keeps every result, in file order. Parts that loaded the same suites are
// shards of one list of cases. The run id is the first part's.
Report CombineReports(std::vector<Report> parts);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_MERGE_H_
