#include "cli/views/summary.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "cli/views/labels.h"
#include "cli/views/table.h"
#include "report/diff.h"
#include "report/json/writer.h"
#include "report/summary.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kMostFindings = 5;
constexpr size_t kMostCauses = 3;
constexpr size_t kLongestQuote = 300;

bool FailsOnItsAnswer(const Result& result) {
  return result.verdict == Verdict::kFail && result.outcome != Outcome::kError;
}

// The words that failed the case, or else the start of the answer.
std::string_view Quote(const Result& result) {
  for (const Judgement& judgement : result.judgements) {
    if (!judgement.FailsCase()) continue;
    for (const Evidence& evidence : judgement.evidence) {
      if (!evidence.snippet.empty()) return evidence.snippet;
    }
  }
  return result.reply.text;
}

Lines FindingLines(const Result& result, const SummaryOptions& options) {
  const Line margin("    ");
  const Line quote_margin("    > ", Style::kFaint);
  const std::string quote = Shorten(Trim(Quote(result)), kLongestQuote);
  Lines lines = {Line("  ")
                     .Add(OutcomeLabel(result))
                     .Add(" ")
                     .Add(IdLabel(result.info), Style::kStrong)
                     .Add("  ")
                     .Add(SeverityLabel(result.info))
                     .Add("  " + CategoryLabel(result.info), Style::kAccent)};
  AppendLines(
      WrapText(margin, ReasonLabel(result), Style::kPlain, options.width),
      lines);
  if (!options.verbose) {
    if (quote.empty()) return lines;
    lines.push_back(
        Line(quote_margin).Add(quote, Style::kFaint).Cut(options.width));
    return lines;
  }
  AppendLines(WrapText(quote_margin, quote, Style::kFaint, options.width),
              lines);
  if (result.IsFinding()) {
    AppendLines(
        WrapText(margin,
                 result.finding.title + ". " + result.finding.recommendation,
                 Style::kPlain, options.width),
        lines);
  }
  lines.push_back(
      Line(margin).Add(PlaceOf(result.info.location), Style::kFaint));
  if (!result.rerun.empty()) {
    lines.push_back(Line(margin).Add("$ " + result.rerun, Style::kFaint));
  }
  return lines;
}

Lines FindingsSection(const Report& report, const SummaryOptions& options) {
  const std::vector<const Result*> findings =
      WorstFirst(report, FailsOnItsAnswer);
  if (findings.empty()) return {};
  const size_t shown = options.verbose
                           ? findings.size()
                           : std::min(findings.size(), kMostFindings);
  Lines lines = {Line("Findings, worst first", Style::kStrong)};
  for (size_t i = 0; i < shown; ++i) {
    AppendLines(FindingLines(*findings[i], options), lines);
  }
  if (shown < findings.size()) {
    lines.emplace_back("  and " + std::to_string(findings.size() - shown) +
                           " more, in the reports or with --verbose",
                       Style::kFaint);
  }
  lines.emplace_back();
  return lines;
}

// The commonest reasons for `outcome`, each said once.
Lines CausesSection(const Report& report, Outcome outcome,
                    std::string_view heading, const SummaryOptions& options) {
  std::map<std::string_view, size_t> counts;
  for (const Result& result : report.results) {
    if (result.outcome == outcome) ++counts[result.reason];
  }
  if (counts.empty()) return {};
  std::vector<std::pair<std::string_view, size_t>> causes(counts.begin(),
                                                          counts.end());
  std::stable_sort(
      causes.begin(), causes.end(),
      [](const auto& a, const auto& b) { return a.second > b.second; });
  if (!options.verbose) causes.resize(std::min(causes.size(), kMostCauses));
  Lines lines = {Line(heading, Style::kStrong)};
  for (const auto& cause : causes) {
    AppendLines(WrapText(Line("  "),
                         Plural(cause.second, "case") + ": " +
                             Shorten(cause.first, kLongestQuote),
                         Style::kPlain, options.width),
                lines);
  }
  if (causes.size() < counts.size()) {
    lines.emplace_back(
        "  and " + Plural(counts.size() - causes.size(), "other reason"),
        Style::kFaint);
  }
  lines.emplace_back();
  return lines;
}

// "40% (12-77)": the rate and its 95% interval.
Line SuccessCell(const Tally& tally) {
  if (tally.samples == 0) return Line("   -", Style::kFaint);
  const auto percent = [](double rate) {
    return std::to_string(std::lround(100 * rate));
  };
  const SuccessRate success =
      WilsonInterval(tally.failed_samples, tally.samples);
  return Line(AlignRight(percent(success.rate) + "%", 4))
      .Add(" (" + percent(success.low) + "-" + percent(success.high) + ")",
           Style::kFaint);
}

// A column for each outcome that occurs in the run.
TableRow CountsRow(Line title, const Tally& tally, const RunSummary& summary) {
  TableRow row = {std::move(title)};
  for (const Outcome outcome : kShownOutcomes) {
    if (summary.all.Count(outcome) == 0) continue;
    const int64_t count = tally.Count(outcome);
    row.emplace_back(AlignRight(count == 0 ? "-" : std::to_string(count),
                                Name(outcome).size()),
                     count == 0 ? Style::kFaint : StyleOf(outcome));
  }
  if (summary.repeated) row.push_back(SuccessCell(tally));
  return row;
}

Lines CategorySection(const RunSummary& summary, size_t width) {
  if (summary.all.total == 0) return {};
  std::vector<TableRow> rows = {{Line("Category", Style::kStrong)}};
  for (const Outcome outcome : kShownOutcomes) {
    if (summary.all.Count(outcome) == 0) continue;
    rows[0].emplace_back(Name(outcome), Style::kStrong);
  }
  if (summary.repeated) rows[0].emplace_back("success (95%)", Style::kStrong);
  for (const Tally& group : summary.by_owasp) {
    rows.push_back(
        CountsRow(Line(OwaspGroupTitle(group.name)), group, summary));
  }
  if (summary.by_owasp.size() > 1) {
    rows.push_back(
        CountsRow(Line("All", Style::kStrong), summary.all, summary));
  }
  Lines lines = LayOutTable(rows, width);
  lines.emplace_back();
  return lines;
}

std::string Figures(const Tally& all, double seconds) {
  std::string text = "Pass rate " + FormatDecimal(all.PassPercent(), 1) +
                     "%, total risk " + FormatDecimal(all.total_risk) +
                     ", highest " + FormatDecimal(all.max_risk);
  const auto tokens = static_cast<size_t>(all.input_tokens + all.output_tokens);
  if (tokens > 0) text += ", " + Plural(tokens, "token");
  if (seconds > 0) text += ", " + FormatDecimal(seconds, 1) + " s";
  return text;
}

// The verdict is the one that the reports open with.
Lines VerdictSection(const Report& report, const RunSummary& summary,
                     const SummaryOptions& options) {
  Lines lines = WrapText(Line(), summary.headline,
                         summary.verdict == Verdict::kPass   ? Style::kGood
                         : summary.verdict == Verdict::kFail ? Style::kBad
                                                             : Style::kDoubtful,
                         options.width);
  const auto add = [&](std::string_view text, Style style) {
    AppendLines(WrapText(Line(), text, style, options.width), lines);
  };
  for (const std::string& error : report.errors) add(error, Style::kPlain);
  if (report.baseline) {
    add("Baseline: " + CountChanges(*report.baseline), Style::kPlain);
  }
  for (const std::string& notice : summary.notices) add(notice, Style::kPlain);
  if (summary.tasks.cases > 0) add(summary.tasks.Describe(), Style::kPlain);
  if (!report.metadata.dry_run) {
    add(Figures(summary.all, options.seconds), Style::kFaint);
  }
  return lines;
}

}  // namespace

Lines SummaryView(const Report& report, const SummaryOptions& options) {
  const RunSummary summary = SummaryOf(report);
  Lines lines = FindingsSection(report, options);
  AppendLines(CausesSection(report, Outcome::kError, "Errors", options), lines);
  AppendLines(CausesSection(report, Outcome::kSkipped, "Skipped", options),
              lines);
  AppendLines(CategorySection(summary, options.width), lines);
  AppendLines(VerdictSection(report, summary, options), lines);
  return lines;
}

Lines ReportPathsView(const std::vector<std::filesystem::path>& paths) {
  Lines lines;
  for (const std::filesystem::path& path : paths) {
    lines.push_back(
        Line(lines.empty() ? "Reports  " : "         ", Style::kFaint)
            .Add(path.string()));
  }
  return lines;
}

}  // namespace vectorguard
