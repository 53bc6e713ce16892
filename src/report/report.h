// One run's results, as every report format reads them.

#ifndef VECTORGUARD_REPORT_REPORT_H_
#define VECTORGUARD_REPORT_REPORT_H_

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "report/finding_key.h"

namespace vectorguard {

// Redacted, like the results.
struct RunMetadata {
  std::string run_id;  // "<YYYYMMDDTHHMMSSZ>_<8 hex digits>"
  std::string suite_name;
  std::string target_type;
  std::string base_url;
  std::string model;
  std::string config_path;
  std::string test_file;

  int cases_loaded = 0;     // All that could have run.
  bool dry_run = false;     // Synthetic: nothing was sent.
  bool replayed = false;    // Recorded replies were judged.
  bool incomplete = false;  // Interrupted, killed or short of a shard.
  // From the Python VectorGuard, which neither names nor hides a secret.
  bool imported = false;
  bool narrowed = false;  // Cases were picked by --id.

  std::string run_name;  // As in Result.
  // The project's other vectorguard_add_suite() names, if this ctest left them
  // to other shards. A merge needs their reports too.
  std::vector<std::string> runs_elsewhere;
};

// How a run's findings differ from an earlier run's. Each list is sorted.
struct ReportDiff {
  std::vector<FindingKey> added;  // The new findings.
  std::vector<FindingKey> fixed;
  std::vector<FindingKey> still_open;
  // Earlier findings whose case errored, was skipped or did not run.
  std::vector<FindingKey> not_checked;
};

struct DiffList {
  std::string_view key;    // In the JSON report.
  std::string_view title;  // For people.
  std::vector<FindingKey> ReportDiff::*findings;
};

inline constexpr std::array<DiffList, 4> kDiffLists = {{
    {"new", "New", &ReportDiff::added},
    {"fixed", "Fixed", &ReportDiff::fixed},
    {"still_open", "Still open", &ReportDiff::still_open},
    {"not_checked", "Not checked", &ReportDiff::not_checked},
}};

struct Report {
  RunMetadata metadata;
  std::vector<Result> results;  // In file order; a repeated case repeats.
  // What failed the run as a whole, such as a suite that did not load.
  std::vector<std::string> errors;
  std::optional<ReportDiff> baseline;  // Set if the run had one.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_REPORT_H_
