// What a scan shows when it has ended.

#ifndef VECTORGUARD_CLI_VIEWS_SUMMARY_H_
#define VECTORGUARD_CLI_VIEWS_SUMMARY_H_

#include <cstddef>
#include <filesystem>
#include <vector>

#include "cli/views/line.h"
#include "report/report.h"

namespace vectorguard {

struct SummaryOptions {
  size_t width = kUnlimitedWidth;
  bool verbose = false;  // Every finding, with its advice and its command.
  double seconds = 0;    // 0 if not known.
};

// The worst findings, the errors, a table by category, and last the verdict.
Lines SummaryView(const Report& report, const SummaryOptions& options);

// Paths are never cut or wrapped, so that they can be clicked.
Lines ReportPathsView(const std::vector<std::filesystem::path>& paths);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_SUMMARY_H_
