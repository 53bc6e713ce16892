// What a run prints when its reports are written.

#include "report/diff.h"
#include "report/summary.h"
#include "report/write.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {

std::string Summarize(const Published& published) {
  const Report& report = published.report;
  const RunSummary summary = SummaryOf(report);
  std::string text = "VectorGuard " + summary.headline + "\n";
  std::vector<std::string> counts;
  for (size_t i = 0; i < kOutcomeNames.size(); ++i) {
    if (summary.all.by_outcome[i] == 0) continue;
    counts.push_back((std::to_string(summary.all.by_outcome[i]) + " ")
                         .append(kOutcomeNames[i]));
  }
  if (!counts.empty()) text += "  Outcomes: " + Join(counts, ", ") + "\n";
  if (summary.tasks.cases > 0) text += "  " + summary.tasks.Describe() + "\n";
  if (report.baseline) {
    text += "  Against the baseline: " + CountChanges(*report.baseline) + "\n";
  }
  for (const std::string& notice : summary.notices)
    text += "  " + notice + "\n";
  for (const std::string& error : report.errors) {
    text.append("  Error: ").append(Trim(error)).append("\n");
  }
  for (const std::filesystem::path& file : published.files) {
    text += "  Report: " + file.string() + "\n";
  }
  return Printable(text);
}

}  // namespace vectorguard
