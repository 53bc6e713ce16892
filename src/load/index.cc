#include "load/index.h"

#include <fstream>
#include <memory>

#include <nlohmann/json.hpp>

#include "core/files.h"

namespace vectorguard {
namespace {

nlohmann::json NodeToJson(const YamlNodePtr& node) {
  if (node == nullptr) return nullptr;
  nlohmann::json json = {node->kind, node->pitfall, node->line, node->column,
                         node->text};
  for (const YamlNodePtr& child : node->children)
    json.push_back(NodeToJson(child));
  return json;
}

YamlNodePtr NodeFromJson(const nlohmann::json& json) {
  if (json.is_null()) return nullptr;
  YamlNode node = {json.at(0), json.at(1), json.at(2), json.at(3), json.at(4)};
  for (size_t i = 5; i < json.size(); ++i)
    node.children.push_back(NodeFromJson(json[i]));
  return std::make_shared<YamlNode>(std::move(node));
}

}  // namespace

std::string IndexLine(const IndexEntry& entry) {
  nlohmann::json rows = nlohmann::json::array();
  for (const auto& row : entry.variant.rows)
    rows.push_back({row->from_file, row->label, row->values});
  const nlohmann::json json = {entry.file,
                               entry.suite,
                               entry.order,
                               entry.brought,
                               NodeToJson(entry.node),
                               entry.variant.transforms,
                               entry.variant.distinct_id,
                               rows};
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
         "\n";
}

StatusOr<IndexEntry> ReadIndexEntry(const std::filesystem::path& path,
                                    uint64_t offset) {
  std::ifstream in(path, std::ios::binary);
  if (!in) return FileError(path, "read");
  std::string line;
  std::getline(in.seekg(static_cast<std::streamoff>(offset)), line);
  try {
    const auto json = nlohmann::json::parse(line);
    IndexEntry entry = {json.at(0), json.at(1), json.at(2), json.at(3),
                        NodeFromJson(json.at(4))};
    json.at(5).get_to(entry.variant.transforms);
    json.at(6).get_to(entry.variant.distinct_id);
    for (const nlohmann::json& row : json.at(7)) {
      entry.variant.rows.push_back(std::make_shared<MatrixRow>(
          MatrixRow{row.at(2).get<PlaceholderValues>(), row.at(0), row.at(1)}));
    }
    return entry;
  } catch (const nlohmann::json::exception&) {
    return Status::Error(
        path.string() +
        ": the index of cases is damaged or out of date; run ctest again");
  }
}

}  // namespace vectorguard
