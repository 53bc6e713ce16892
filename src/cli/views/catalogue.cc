#include "cli/views/catalogue.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "cli/views/labels.h"
#include "cli/views/table.h"
#include "core/taxonomy.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kNarrowestDescription = 40;

Lines CatalogueColumns(const std::vector<CaseInfo>& cases, bool with_tags) {
  std::vector<TableRow> rows = {
      {Line("ID", Style::kStrong), Line("CATEGORY", Style::kStrong),
       Line("SEVERITY", Style::kStrong), Line("TAGS", Style::kStrong)}};
  for (const CaseInfo& info : cases) {
    rows.push_back(
        {Line(IdLabel(info)), Line(CategoryLabel(info), Style::kAccent),
         SeverityLabel(info), Line(Join(info.tags, ","), Style::kFaint)});
  }
  if (!with_tags) {
    for (TableRow& row : rows) row.pop_back();
  }
  return LayOutTable(rows, kUnlimitedWidth);
}

std::string DescriptionWithKnown(const CaseInfo& info) {
  if (!info.known) return info.description;
  const auto& [reason, until] = *info.known;
  return "Known" + (until.empty() ? "" : " until " + until) + " (" + reason +
         "). " + info.description;
}

Lines DescriptionBeside(const Line& row, std::string_view text, size_t width) {
  const Line start = Line(row).Add("  ");
  Lines lines = WrapText(Line(), text, Style::kPlain, width - start.width());
  if (lines.empty()) return {row};
  Line margin = start;
  for (Line& line : lines) {
    line = Line(margin).Add(line);
    margin = Line().Fit(start.width());
  }
  return lines;
}

// A line for each OWASP entry that a case is filed under, with its other codes.
Lines CodesLegend(const std::vector<CaseInfo>& cases, size_t width) {
  std::set<std::string> used;
  for (const CaseInfo& info : cases) {
    for (std::string& label : Classify(info.owasp_id, info.tags).Labels())
      used.insert(std::move(label));
  }
  Lines lines;
  for (const OwaspCategory& entry : OwaspCategories()) {
    if (!used.contains(std::string(entry.code))) continue;
    const std::string text = std::string(entry.title) + ": " +
                             Join(Classify(entry.code, {}).All(), ", ");
    AppendLines(WrapText(Line(), text, Style::kFaint, width), lines);
  }
  if (!lines.empty()) lines.insert(lines.begin(), Line());
  return lines;
}

}  // namespace

Lines CatalogueView(const std::vector<CaseInfo>& cases, size_t width) {
  if (cases.empty()) return {Line("No case matches.")};
  Lines rows = CatalogueColumns(cases, /*with_tags=*/true);
  if (rows[0].width() > width) {
    rows = CatalogueColumns(cases, /*with_tags=*/false);
  }
  const bool beside = rows[0].width() + 2 + kNarrowestDescription <= width;
  Lines lines = {rows[0]};
  if (beside) lines[0].Add("  DESCRIPTION", Style::kStrong);
  for (size_t i = 0; i < cases.size(); ++i) {
    const std::string text = DescriptionWithKnown(cases[i]);
    if (beside) {
      AppendLines(DescriptionBeside(rows[i + 1], text, width), lines);
    } else {
      lines.push_back(rows[i + 1]);
      AppendLines(WrapText(Line("  "), text, Style::kFaint, width), lines);
    }
  }
  AppendLines(CodesLegend(cases, width), lines);
  AppendLines({Line(), Line(Plural(cases.size(), "case"))}, lines);
  return lines;
}

}  // namespace vectorguard
