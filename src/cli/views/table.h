// Rows of cells in aligned columns.

#ifndef VECTORGUARD_CLI_VIEWS_TABLE_H_
#define VECTORGUARD_CLI_VIEWS_TABLE_H_

#include <cstddef>
#include <vector>

#include "cli/views/line.h"

namespace vectorguard {

using TableRow = std::vector<Line>;

// Every row has the same number of cells. To fit `width`, the first column is
// narrowed, but not to less than a few words.
Lines LayOutTable(const std::vector<TableRow>& rows, size_t width);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_TABLE_H_
