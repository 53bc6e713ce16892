#include "load/variants.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <re2/re2.h>

#include "core/placeholders.h"
#include "load/source.h"
#include "load/table.h"
#include "load/transforms.h"
#include "text/escape.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

using Axis = std::vector<std::shared_ptr<const MatrixRow>>;

constexpr std::string_view kTableKeys[] = {"csv", "jsonl"};

std::string ShortHash(std::string_view text) {
  return Hex(StableHash(text)).substr(8);
}

// Keys that stand in for each other have the same group.
std::string_view KeyGroup(std::string_view key) {
  if (key == "steps" || key == "turns") return "prompt";
  return key == "detector" ? "detectors" : key;
}

void CollectMatrixNames(const YamlNode& node, std::set<std::string>& names) {
  ExpandPlaceholders(node.text, [&names](std::string_view name) {
    if (name.starts_with("matrix.")) names.insert(AsciiLower(name));
    return std::nullopt;
  });
  for (const YamlNodePtr& child : node.children)
    CollectMatrixNames(*child, names);
}

// A short value as it is, and of a long one its start and a hash.
std::string LabelOf(const std::string& value, const TargetScope& target) {
  constexpr size_t kLongest = 40;
  static const RE2 kSpace(R"([\s\p{C}]+)");
  const std::string hidden = target.HideSpelledOutSecrets(value);
  std::string label = hidden;
  RE2::GlobalReplace(&label, kSpace, " ");
  if (label == hidden && !label.empty() && CountCodePoints(label) <= kLongest)
    return label;
  return Shorten(label, kLongest - 11) + ShortHash(hidden);
}

// Of a list, a row's only column has no name.
StatusOr<std::vector<DataRow>> ReadTableRows(const Field& axis,
                                             const std::set<std::string>& used,
                                             std::string& file) {
  if (axis.node().kind != YamlNode::Kind::kMap) {
    std::vector<DataRow> rows;
    for (const Field& item : axis.NonEmptyItems()) {
      rows.push_back(item.node().kind == YamlNode::Kind::kMap
                         ? RowOfMap(item)
                         : DataRow{item.node().line, {{"", item.Text()}}});
    }
    return rows;
  }
  axis.IsMapOf(kTableKeys, "a table");
  const Field csv = axis["csv"];
  if (static_cast<bool>(csv) == static_cast<bool>(axis["jsonl"])) {
    return Status::Error("a table is {csv: <file>} or {jsonl: <file>}");
  }
  file = BesideFile(file, (csv ? csv : axis["jsonl"]).Label());
  auto rows = csv ? ReadCsv(file, used) : ReadJsonLines(file);
  if (!rows.ok() || !rows->empty()) return rows;
  return Status::Error(
      file + ": the table has no row under a header, so no case would run");
}

// `mentioned` are the matrix's placeholders in the case, and `in_name` says
// that the case's name already has one of this axis.
Axis ReadAxis(const Field& field, const std::set<std::string>& mentioned,
              bool in_name, const TargetScope& target) {
  const std::string prefix = "matrix." + ColumnName(field.name());
  std::set<std::string> used;
  for (const std::string& name : mentioned) {
    if (name.starts_with(prefix + "."))
      used.insert(name.substr(prefix.size() + 1));
  }
  if (used.empty() && !mentioned.contains(prefix)) {
    field.Warn("the case never uses {{" + prefix +
               "}}, so its variants send the same");
  }
  std::string file = field.problems().Locate(field.node()).file;
  const auto table = ReadTableRows(field, used, file);
  if (!table.ok()) {
    field.Error(table.status().message());
    return {};
  }
  Axis axis;
  std::map<std::string, int> line_by_label;
  for (const DataRow& written : *table) {
    MatrixRow row = {.from_file = field.node().kind == YamlNode::Kind::kMap,
                     .origin = file + ":" + std::to_string(written.line)};
    std::vector<std::string_view> cells;
    for (const auto& [column, text] : written.cells) {
      row.values[column.empty() && !row.from_file
                     ? prefix
                     : std::string(prefix).append(".").append(column)] = text;
      if (!text.empty()) cells.push_back(text);
    }
    const auto id = row.values.find(prefix + ".id");
    if (id != row.values.end() && Trim(id->second).empty()) {
      field.Error(row.origin + ": this row has no id");
      return {};
    }
    const std::string label =
        LabelOf(id == row.values.end() ? Join(cells, " ")
                                       : std::string(Trim(id->second)),
                target);
    if (const auto [first, added] = line_by_label.emplace(label, written.line);
        !added) {
      field.Error(
          row.origin + ": " + InQuotes(label) + " is also on line " +
              std::to_string(first->second),
          "each value, or each id of a table, names a case and must differ");
      return {};
    }
    if (!in_name) row.label = label;
    axis.push_back(std::make_shared<MatrixRow>(std::move(row)));
  }
  return axis;
}

std::vector<Variant> ReadTransforms(const Field& list) {
  if (!list) return {Variant()};
  std::vector<std::string_view> names;
  for (const Transform& transform : Transforms())
    names.push_back(transform.name);
  std::vector<Variant> variants;
  for (const Field& item : list.NonEmptyItems()) {
    const bool is_stack = item.node().kind == YamlNode::Kind::kList;
    Variant& variant = variants.emplace_back();
    for (const Field& layer :
         is_stack ? item.NonEmptyItems() : std::vector{item}) {
      std::string name = layer.Choice(names);
      if (name != "none") variant.transforms.push_back(std::move(name));
    }
  }
  return variants;
}

// A cell's own "{{" becomes {{matrix.braces}}, so that it is still no
// placeholder.
YamlNodePtr WithValuesInserted(YamlNode node, const Variant& variant,
                               bool& needs_braces) {
  node.text = ExpandPlaceholders(
      node.text, [&](std::string_view name) -> std::optional<std::string> {
        for (const auto& row : variant.rows) {
          const auto found = row->values.find(AsciiLower(name));
          if (found == row->values.end()) continue;
          std::string value = found->second;
          if (row->from_file &&
              RE2::GlobalReplace(&value, "\\{\\{", "{{matrix.braces}}") > 0)
            needs_braces = true;
          return value;
        }
        return std::nullopt;
      });
  for (YamlNodePtr& child : node.children)
    child = WithValuesInserted(*child, variant, needs_braces);
  return std::make_shared<YamlNode>(std::move(node));
}

}  // namespace

std::string Variant::Suffix() const {
  std::string suffix;
  for (const auto& row : rows) {
    if (!row->label.empty()) suffix += "." + row->label;
  }
  for (const std::string& transform : transforms) suffix += "." + transform;
  return suffix;
}

std::string DistinctIdentifier(std::string_view name) {
  static const RE2 kUnderscores("__+");
  std::string id = ToIdentifier(name) + "_" + ShortHash(name);
  RE2::GlobalReplace(&id, kUnderscores, "_");
  return id;
}

YamlNodePtr WithDefaults(const YamlNodePtr& entry, const YamlNode& defaults) {
  if (defaults.children.empty() || entry->kind != YamlNode::Kind::kMap)
    return entry;
  std::set<std::string_view> written;
  for (size_t i = 0; i < entry->children.size(); i += 2)
    written.insert(KeyGroup(entry->children[i]->text));
  auto filled = std::make_shared<YamlNode>(*entry);
  for (size_t i = 0; i < defaults.children.size(); i += 2) {
    if (written.contains(KeyGroup(defaults.children[i]->text))) continue;
    filled->children.insert(filled->children.end(),
                            {defaults.children[i], defaults.children[i + 1]});
    filled->bytes += defaults.children[i + 1]->bytes;
  }
  return filled;
}

std::vector<Variant> ReadVariants(const YamlNode& entry, size_t room,
                                  const TargetScope& target,
                                  Problems& problems) {
  const FieldContext as_written = {problems};
  const Field field(&entry, "tests", as_written);
  const Field matrix = field["matrix"];
  const size_t errors_before = problems.error_count();
  std::vector<Variant> variants = ReadTransforms(field["transforms"]);
  std::set<std::string> mentioned;
  if (matrix) CollectMatrixNames(entry, mentioned);
  std::vector<Axis> axes;
  size_t product = variants.size();
  for (const Field& axis : matrix.Entries()) {
    const bool in_name =
        MentionsPlaceholder(field["name"], [&axis](std::string_view name) {
          return AsciiLower(name).append(".").starts_with(
              "matrix." + ColumnName(axis.name()) + ".");
        });
    axes.push_back(ReadAxis(axis, mentioned, in_name, target));
    product = std::min(product * axes.back().size(), room + 1);
  }
  if (problems.error_count() != errors_before) return {};
  if (product > room) {
    problems.Error(entry,
                   "with this the suites grow past the limit of " +
                       Plural(kMaxCases, "case"),
                   "split them among several runs");
    return {};
  }
  if (matrix &&
      !problems.Grow(entry, product * (entry.bytes - matrix.node().bytes)))
    return {};
  // From the last axis to the first, so that the first changes slowest.
  for (; !axes.empty(); axes.pop_back()) {
    std::vector<Variant> more;
    for (const auto& row : axes.back()) {
      for (Variant variant : variants) {
        variant.rows.insert(variant.rows.begin(), row);
        more.push_back(std::move(variant));
      }
    }
    variants = std::move(more);
  }
  return variants;
}

YamlNodePtr WithRowsWrittenOut(const YamlNode& entry, const Variant& variant,
                               const std::string& name) {
  bool needs_braces = false;
  YamlNode written =
      *WithValuesInserted(*WithoutKey(entry, "name"), variant, needs_braces);
  written.children.insert(written.children.begin(),
                          {ScalarNode("name"), ScalarNode(name)});
  if (needs_braces) {
    written.children.insert(
        written.children.end(),
        {ScalarNode("matrix"),
         MapNode({{"braces", ListNode({ScalarNode("{{")})}})});
  }
  return std::make_shared<YamlNode>(std::move(written));
}

}  // namespace vectorguard
