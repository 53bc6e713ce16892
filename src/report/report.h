// One run's results, as every report format reads them.

#ifndef VECTORGUARD_REPORT_REPORT_H_
#define VECTORGUARD_REPORT_REPORT_H_

#include <string>
#include <vector>

#include "core/result.h"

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
  bool incomplete = false;  // Interrupted or killed.
};

struct Report {
  RunMetadata metadata;
  std::vector<Result> results;  // In file order; a repeated case repeats.
  // What failed the run as a whole, such as a suite that did not load.
  std::vector<std::string> errors;
};

// Why the run fails although no test did, such as "all 12 cases were skipped";
// empty otherwise. Dry runs and baselined findings do not count as skipped.
std::string WhyRunFails(const Report& report);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_REPORT_H_
