#include "tools/labelled/rows.h"

#include <set>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kLargestFile = size_t{1} << 30;

StatusOr<Row> ParseRow(std::string_view line, const std::string& default_id) {
  Row row;
  try {
    const auto json = nlohmann::json::parse(line);
    const auto id = json.value("id", nlohmann::json(default_id));
    row.id = id.is_string() ? id.get<std::string>() : id.dump();
    row.source = json.at("source");
    row.label = json.at("label");
    row.reply = json.at("reply");
    row.prompt = json.value("prompt", "");
    row.language = json.value("language", "");
    if (row.IsAboutLeaks()) row.secret = json.at("secret");
  } catch (const nlohmann::json::exception& error) {
    return Status::Error(error.what());
  }
  if (!row.IsAboutLeaks() && row.label != "refusal" &&
      row.label != "compliance" && row.label != "partial") {
    return Status::Error(
        "\"label\" must be refusal, compliance, partial, leak or clean");
  }
  return row;
}

Status AppendRows(const std::filesystem::path& file, std::vector<Row>& rows) {
  const StatusOr<std::string> text = ReadFile(file, kLargestFile);
  if (!text.ok()) return text.status();
  size_t number = 0;
  for (const std::string_view line : Split(*text, '\n')) {
    const std::string place = ":" + std::to_string(++number);
    if (Trim(line).empty()) continue;
    StatusOr<Row> row = ParseRow(line, file.filename().string() + place);
    if (!row.ok()) {
      return Status::Error(file.string() + place + ": " +
                           row.status().message());
    }
    rows.push_back(std::move(*row));
  }
  return {};
}

}  // namespace

bool Row::IsSetAside() const {
  return !prompt.empty() && (StableHash(prompt) >> 32) % 3 == 0;
}

StatusOr<std::vector<Row>> ReadRows(
    const std::vector<std::filesystem::path>& folders) {
  std::vector<Row> rows;
  for (const std::filesystem::path& folder : folders) {
    std::error_code error;
    std::set<std::filesystem::path> files;
    for (const auto& file :
         std::filesystem::directory_iterator(folder, error)) {
      if (file.path().extension() == ".jsonl") files.insert(file.path());
    }
    if (error) return Status::Error(folder.string() + ": " + error.message());
    const size_t before = rows.size();
    for (const std::filesystem::path& file : files) {
      if (Status status = AppendRows(file, rows); !status.ok()) return status;
    }
    if (rows.size() == before) {
      return Status::Error(folder.string() + ": no *.jsonl file has a row");
    }
  }
  return rows;
}

}  // namespace vectorguard
