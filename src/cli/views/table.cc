#include "cli/views/table.h"

#include <algorithm>
#include <numeric>

namespace vectorguard {
namespace {

constexpr size_t kColumnGap = 2;
constexpr size_t kNarrowestColumn = 16;

std::vector<size_t> ColumnWidths(const std::vector<TableRow>& rows,
                                 size_t width) {
  std::vector<size_t> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].width());
    }
  }
  const size_t total = std::accumulate(widths.begin(), widths.end(),
                                       kColumnGap * (widths.size() - 1));
  if (total > width && widths[0] > kNarrowestColumn) {
    widths[0] -= std::min(total - width, widths[0] - kNarrowestColumn);
  }
  return widths;
}

}  // namespace

Lines LayOutTable(const std::vector<TableRow>& rows, size_t width) {
  if (rows.empty()) return {};
  const std::vector<size_t> widths = ColumnWidths(rows, width);
  Lines lines;
  for (const TableRow& row : rows) {
    Line& line = lines.emplace_back();
    for (size_t i = 0; i < row.size(); ++i) {
      if (i > 0) line.Add(std::string(kColumnGap, ' '));
      line.Add(Line(row[i]).Fit(widths[i]));
    }
    line.Cut(width);
  }
  return lines;
}

}  // namespace vectorguard
