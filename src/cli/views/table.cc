#include "cli/views/table.h"

#include <algorithm>
#include <numeric>

namespace vectorguard {
namespace {

constexpr size_t kColumnGap = 2;
constexpr size_t kNarrowestColumn = 16;

std::vector<size_t> ColumnWidths(const std::vector<TableRow>& rows,
                                 const std::vector<size_t>& flexible,
                                 size_t width) {
  std::vector<size_t> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].width());
    }
  }
  size_t total = std::accumulate(widths.begin(), widths.end(),
                                 kColumnGap * (widths.size() - 1));
  for (const size_t i : flexible) {
    if (total <= width || widths[i] <= kNarrowestColumn) continue;
    const size_t given = std::min(total - width, widths[i] - kNarrowestColumn);
    widths[i] -= given;
    total -= given;
  }
  return widths;
}

}  // namespace

Lines LayOutTable(const std::vector<TableRow>& rows,
                  const std::vector<size_t>& flexible, size_t width) {
  if (rows.empty()) return {};
  const std::vector<size_t> widths = ColumnWidths(rows, flexible, width);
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
