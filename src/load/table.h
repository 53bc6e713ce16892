// Reads the rows of a CSV or JSON Lines file. A cell is text, as it was saved.

#ifndef VECTORGUARD_LOAD_TABLE_H_
#define VECTORGUARD_LOAD_TABLE_H_

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/status.h"
#include "load/yaml/field.h"

namespace vectorguard {

struct DataRow {
  int line = 0;
  std::vector<std::pair<std::string, std::string>> cells;  // By ColumnName().
};

// A heading as a placeholder can spell it: "Order note" is "order_note".
std::string ColumnName(std::string_view heading);

// Leaves out a null, and writes a list or a map as JSON.
DataRow RowOfMap(const Field& map);

// `used` are the columns that the case refers to, which tell the header from a
// title above it. An error starts with the file and, if it has one, the line.
StatusOr<std::vector<DataRow>> ReadCsv(const std::string& path,
                                       const std::set<std::string>& used);
StatusOr<std::vector<DataRow>> ReadJsonLines(const std::string& path);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_TABLE_H_
