// What a scan shows while it runs.

#ifndef VECTORGUARD_CLI_VIEWS_DASHBOARD_H_
#define VECTORGUARD_CLI_VIEWS_DASHBOARD_H_

#include <array>
#include <cstddef>
#include <deque>
#include <map>
#include <string>

#include "cli/views/line.h"
#include "core/result.h"

namespace vectorguard {

// Its size does not grow with the number of cases.
struct ScanState {
  void Start(const CaseInfo& info);
  void Finish(const Result& result);

  std::string subject;  // What is being scanned.
  size_t total = 0;
  size_t done = 0;
  double seconds = 0;
  std::array<size_t, kOutcomeNames.size()> counts = {};  // By Outcome.
  std::deque<Line> recent;                               // Oldest first.
  std::map<int, Line> running;                           // By CaseInfo::order.
};

// At most `height` lines of at most `width` columns.
Lines DashboardView(const ScanState& state, size_t width, size_t height);

// For a log: "[ 3/52] LEAKED  LLM01    suite.case  why".
Line ProgressLine(const Result& result, size_t done, size_t total);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_DASHBOARD_H_
