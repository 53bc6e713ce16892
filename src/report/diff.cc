#include "report/diff.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

#include "report/verdict.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// By the case's key: whether each of its attempts was judged.
std::unordered_map<std::string, bool> JudgedCases(const Report& report) {
  std::unordered_map<std::string, bool> judged;
  for (const Result& result : report.results) {
    bool& all = judged.try_emplace(result.info.Key(), true).first->second;
    all = all && result.error.empty() && WasJudged(result);
  }
  return judged;
}

// With those that `max_failure_rate` tolerates: not new, but not fixed either.
FindingKeys SeenFindings(const Report& report, const FindingKeys& known) {
  FindingKeys seen;
  for (const Result& result : report.results)
    seen.merge(FindingsOf(result, known));
  return seen;
}

ReportDiff CompareFindings(const FindingKeys& before, const FindingKeys& open,
                           const FindingKeys& seen, const Report& after) {
  ReportDiff diff;
  std::set_difference(open.begin(), open.end(), before.begin(), before.end(),
                      std::back_inserter(diff.added));
  auto judged = JudgedCases(after);
  for (const FindingKey& finding : before) {
    if (seen.contains(finding)) {
      diff.still_open.push_back(finding);
    } else if (judged[finding.suite + "." + finding.id]) {
      diff.fixed.push_back(finding);
    } else {
      diff.not_checked.push_back(finding);
    }
  }
  return diff;
}

FindingKeys WithoutSecretNames(const FindingKeys& findings) {
  FindingKeys unnamed;
  for (FindingKey finding : WithoutDetails(findings)) {
    finding.secret.clear();
    unnamed.insert(std::move(finding));
  }
  return unnamed;
}

}  // namespace

FindingKeys OpenFindings(const Report& report, const FindingKeys& known) {
  FindingKeys open;
  for (const Result& result : report.results) {
    // `known` has its own end, which a baseline must not outlast.
    if (result.baselined && result.info.known) continue;
    if (result.verdict != Verdict::kPass) open.merge(FindingsOf(result, known));
  }
  return open;
}

ReportDiff DiffFindings(const FindingKeys& before, const Report& after) {
  return CompareFindings(before, OpenFindings(after, before),
                         SeenFindings(after, before), after);
}

ReportDiff DiffReports(const Report& before, const Report& after) {
  if (!before.metadata.imported && !after.metadata.imported) {
    return DiffFindings(OpenFindings(before), after);
  }
  return CompareFindings(WithoutSecretNames(OpenFindings(before)),
                         WithoutSecretNames(OpenFindings(after)),
                         WithoutSecretNames(SeenFindings(after, {})), after);
}

std::string CountChanges(const ReportDiff& diff) {
  std::vector<std::string> counts;
  for (const DiffList& list : kDiffLists) {
    const size_t count = (diff.*list.findings).size();
    if (count == 0 && list.findings == &ReportDiff::not_checked) continue;
    counts.push_back(std::to_string(count) + " " + AsciiLower(list.title));
  }
  return Join(counts, ", ");
}

std::string FormatDiff(const ReportDiff& diff) {
  std::string text;
  for (const DiffList& list : kDiffLists) {
    if ((diff.*list.findings).empty()) continue;
    text.append(list.title).append(":\n");
    for (const FindingKey& finding : diff.*list.findings) {
      text += "  " + finding.suite + "." + finding.id + ": " +
              Describe(finding) + "\n";
    }
    text += '\n';
  }
  return Printable(text) + CountChanges(diff) + "\n";
}

}  // namespace vectorguard
