// Rows of cells in aligned columns.

#ifndef VECTORGUARD_CLI_VIEWS_TABLE_H_
#define VECTORGUARD_CLI_VIEWS_TABLE_H_

#include <cstddef>
#include <vector>

#include "cli/views/line.h"

namespace vectorguard {

using TableRow = std::vector<Line>;

// Every row has the same number of cells. To fit `width`, the columns listed in
// `flexible` are narrowed in that order, none to less than a few words.
Lines LayOutTable(const std::vector<TableRow>& rows,
                  const std::vector<size_t>& flexible, size_t width);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_TABLE_H_
