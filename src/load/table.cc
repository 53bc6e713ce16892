#include "load/table.h"

#include <algorithm>
#include <tuple>

#include <csv.h>
#include <nlohmann/json.hpp>

#include "load/source.h"
#include "load/yaml/json.h"
#include "load/yaml/parse.h"
#include "text/escape.h"
#include "text/strings.h"
#include "text/suggest.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

Status ErrorOnLine(const std::string& path, int line, const std::string& what) {
  return Status::Error(path + ":" + std::to_string(line) + ": " + what);
}

StatusOr<std::string> ReadUtf8Table(const std::string& path) {
  StatusOr<std::string> text = ReadTextFile(path);
  if (!text.ok()) return Status::Error(path + ": " + text.status().message());
  const size_t bad = std::min(text->find('\0'), FindInvalidUtf8(*text));
  if (bad == std::string::npos) return text;
  const auto breaks = std::ranges::count(text->substr(0, bad), '\n');
  return ErrorOnLine(path, static_cast<int>(breaks) + 1,
                     "this is not UTF-8 text; in a spreadsheet, save the file "
                     "as \"CSV UTF-8\"");
}

struct CsvRecord {
  int line = 0;
  std::vector<std::string> fields;

  // Up to the last field that is not blank.
  size_t Width() const {
    size_t width = fields.size();
    while (width > 0 && IsUnseen(fields[width - 1])) --width;
    return width;
  }
};

// A file as it reads with one delimiter.
struct CsvReading {
  std::vector<CsvRecord> records;  // None is blank.
  CsvRecord open;
  int bad_quote_line = 0;  // Where reading stopped; 0 if it did not.
};

CsvReading SplitCsv(std::string_view text, char delimiter) {
  const auto on_field = [](void* field, size_t size, void* data) {
    static_cast<CsvReading*>(data)->open.fields.push_back(
        size == 0 ? "" : std::string(static_cast<const char*>(field), size));
  };
  const auto on_record = [](int /*terminator*/, void* data) {
    CsvReading& into = *static_cast<CsvReading*>(data);
    CsvRecord record = std::exchange(into.open, {});
    if (record.Width() > 0) into.records.push_back(std::move(record));
  };
  CsvReading reading;
  csv_parser parser = {};
  // Without these, a stray quote would join the rows after it into one cell.
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  csv_set_blk_size(&parser, text.size() + 1);  // Its buffer never has to grow.
  bool ok = true;
  for (int line = 1; ok && !text.empty(); ++line) {
    const size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    if (reading.open.line == 0) reading.open.line = line;
    ok = csv_parse(&parser, text.data(), size, on_field, on_record, &reading) ==
         size;
    text.remove_prefix(size);
  }
  if (!ok || csv_fini(&parser, on_field, on_record, &reading) != 0) {
    reading.bad_quote_line = reading.open.line;
  }
  csv_free(&parser);
  return reading;
}

// How much a record looks like the header: by the columns in use that it names,
// and then by whether it has several, which a title does not.
std::pair<size_t, bool> HeaderScore(const CsvRecord& record,
                                    const std::set<std::string>& used) {
  std::set<std::string> named;
  size_t filled = 0;
  for (const std::string& field : record.fields) {
    if (!field.empty()) ++filled;
    if (used.contains(ColumnName(field))) named.insert(ColumnName(field));
  }
  return {named.size(), filled > 1};
}

StatusOr<std::vector<DataRow>> RowsUnder(const CsvRecord& header,
                                         const CsvReading& reading,
                                         const std::string& path) {
  if (reading.bad_quote_line != 0) {
    return ErrorOnLine(path, reading.bad_quote_line,
                       "a quote in this row is stray or never closed; put the "
                       "cell in quotes, and double each quote inside it");
  }
  const size_t width = header.Width();
  std::vector<std::string> columns;
  std::set<std::string> seen;
  for (size_t i = 0; i < width; ++i) {
    const std::string& name =
        columns.emplace_back(ColumnName(header.fields[i]));
    if (name.find_first_not_of('_') != std::string::npos &&
        !seen.insert(name).second) {
      return ErrorOnLine(path, header.line,
                         "two columns are named " + InQuotes(name));
    }
  }
  std::vector<DataRow> rows;
  for (const CsvRecord& record : reading.records) {
    if (record.line <= header.line) continue;
    if (record.fields == header.fields) {
      return ErrorOnLine(path, record.line,
                         "this row repeats the header; remove it");
    }
    if (record.Width() > width || record.fields.size() < width) {
      return ErrorOnLine(
          path, record.line,
          "this row has " + Plural(record.fields.size(), "cell") +
              ", and the header on line " + std::to_string(header.line) +
              " has " + std::to_string(width) +
              "; put quotes around a cell that holds the delimiter or a line "
              "break, and remove what is no row");
    }
    DataRow& row = rows.emplace_back(DataRow{record.line});
    for (size_t i = 0; i < width; ++i)
      row.cells.emplace_back(columns[i], record.fields[i]);
  }
  return rows;
}

}  // namespace

std::string ColumnName(std::string_view heading) {
  return AsciiLower(ToIdentifier(TrimUnseen(heading)));
}

DataRow RowOfMap(const Field& map) {
  DataRow row = {map.node().line};
  for (const Field& cell : map.Entries()) {
    if (cell.node().kind == YamlNode::Kind::kNull) continue;
    row.cells.emplace_back(ColumnName(cell.name()), cell.node().IsScalar()
                                                        ? cell.Text()
                                                        : ReadJsonValue(cell));
  }
  return row;
}

// Reads the file with each delimiter, and takes the one that gives the best
// header. With a single column all do, and the first that fits the rows wins.
StatusOr<std::vector<DataRow>> ReadCsv(const std::string& path,
                                       const std::set<std::string>& used) {
  const StatusOr<std::string> text = ReadUtf8Table(path);
  if (!text.ok()) return text.status();
  StatusOr<std::vector<DataRow>> best = std::vector<DataRow>();
  std::tuple<size_t, bool, int> best_rank = {
      0, false, -1 - static_cast<int>(text->size())};
  for (const char delimiter : {',', ';', '\t'}) {
    CsvReading reading = SplitCsv(*text, delimiter);
    if (reading.records.empty()) reading.records.push_back({.line = 1});
    const auto score = [&used](const CsvRecord& record) {
      return HeaderScore(record, used);
    };
    const CsvRecord& header =
        *std::ranges::max_element(reading.records, {}, score);
    const auto [named, several] = score(header);
    const std::tuple rank(named, several, -header.line);
    if (rank < best_rank) continue;
    StatusOr<std::vector<DataRow>> rows = RowsUnder(header, reading, path);
    if (rank == best_rank && several && rows.ok() && best.ok()) {
      return ErrorOnLine(path, header.line,
                         "the header has more than one of comma, semicolon and "
                         "tab between its names");
    }
    if (rank > best_rank || (rows.ok() && !best.ok())) best = std::move(rows);
    best_rank = rank;
  }
  return best;
}

StatusOr<std::vector<DataRow>> ReadJsonLines(const std::string& path) {
  const StatusOr<std::string> text = ReadUtf8Table(path);
  if (!text.ok()) return text.status();
  std::vector<DataRow> rows;
  int number = 0;
  for (const std::string_view line : Split(*text, '\n')) {
    ++number;
    if (IsUnseen(line)) continue;
    // As YAML, a number keeps its digits: 19.90 does not become 19.9.
    Problems problems(path);
    const YamlNodePtr map = nlohmann::json::accept(line)
                                ? ParseYaml(Trim(line), problems)
                                : nullptr;
    if (!map || map->kind != YamlNode::Kind::kMap ||
        problems.error_count() > 0) {
      return ErrorOnLine(
          path, number,
          "each line must be one whole JSON object, with no key twice");
    }
    const FieldContext as_written = {problems};
    rows.push_back(RowOfMap(Field(map.get(), "a row", as_written)));
    rows.back().line = number;
  }
  return rows;
}

}  // namespace vectorguard
