#include "load/yaml/tree_builder.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "load/limits.h"
#include "load/suggest.h"
#include "text/escape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

constexpr std::string_view kStandardTag = "tag:yaml.org,2002:";

bool IsKnownTag(std::string_view tag) {
  if (tag.empty() || tag == "?" || tag == "!") return true;
  if (!tag.starts_with(kStandardTag)) return false;
  tag.remove_prefix(kStandardTag.size());
  return tag == "str" || tag == "int" || tag == "float" || tag == "bool" ||
         tag == "seq" || tag == "map";
}

// yaml-cpp 0.7 writes the escapes \_ and \N as one Latin-1 byte.
std::string MendLatin1Escapes(std::string_view text) {
  std::string mended;
  for (size_t bad = FindInvalidUtf8(text); bad != std::string_view::npos;
       bad = FindInvalidUtf8(text)) {
    mended += text.substr(0, bad);
    AppendUtf8(static_cast<unsigned char>(text[bad]), mended);
    text.remove_prefix(bad + 1);
  }
  mended += text;
  return mended;
}

std::string TooDeep() {
  return "nested deeper than the limit of " + std::to_string(kMaxYamlDepth) +
         " levels";
}

}  // namespace

void TreeBuilder::Stop(const YAML::Mark& mark, std::string message,
                       std::string hint) {
  problems_.Error({.line = mark.line + 1, .column = mark.column + 1},
                  std::move(message), std::move(hint));
  throw ParseStopped();
}

// A closing "---" opens a second document, which is harmless if it is empty.
void TreeBuilder::OnDocumentStart(const YAML::Mark& mark) {
  if (++documents_ > 2) Stop(mark, "unexpected text after the YAML document");
}

void TreeBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
  if (documents_ > 1) return;
  Attach(Begin(YamlNode::Kind::kNull, mark, ""), anchor);
}

void TreeBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
  ++event_count_;
  last_mark_ = mark;
  if (anchor >= anchors_.size() || anchors_[anchor] == nullptr) {
    Stop(mark, "this alias is inside the value that it names");
  }
  if (open_.size() + anchors_[anchor]->depth > kMaxYamlDepth)
    Stop(mark, TooDeep());
  Attach(anchors_[anchor], YAML::NullAnchor);
}

void TreeBuilder::OnScalar(const YAML::Mark& mark, const std::string& tag,
                           YAML::anchor_t anchor, const std::string& value) {
  const bool quoted = tag == "!" || tag.ends_with(":str");
  auto node = Begin(quoted ? YamlNode::Kind::kQuoted : YamlNode::Kind::kPlain,
                    mark, tag);
  node->text = quoted ? MendLatin1Escapes(value) : value;
  node->bytes = value.size();
  Attach(std::move(node), anchor);
}

void TreeBuilder::OnSequenceStart(const YAML::Mark& mark,
                                  const std::string& tag, YAML::anchor_t anchor,
                                  YAML::EmitterStyle::value) {
  Open(Begin(YamlNode::Kind::kList, mark, tag), anchor);
}

void TreeBuilder::OnMapStart(const YAML::Mark& mark, const std::string& tag,
                             YAML::anchor_t anchor, YAML::EmitterStyle::value) {
  Open(Begin(YamlNode::Kind::kMap, mark, tag), anchor);
}

std::shared_ptr<YamlNode> TreeBuilder::Begin(YamlNode::Kind kind,
                                             const YAML::Mark& mark,
                                             const std::string& tag) {
  ++event_count_;
  last_mark_ = mark;
  if (documents_ > 1) {
    Stop(mark, "a second YAML document starts here, and a file holds only one",
         "remove the \"---\" or mend the indentation, or use another file");
  }
  if (!IsKnownTag(tag)) {
    Stop(mark, "YAML tags are not supported",
         "quote text that starts with \"!\"");
  }
  auto node = std::make_shared<YamlNode>();
  node->kind = kind;
  node->line = mark.line + 1;
  node->column = mark.column + 1;
  return node;
}

void TreeBuilder::Open(std::shared_ptr<YamlNode> node, YAML::anchor_t anchor) {
  if (open_.size() >= kMaxYamlDepth) Stop(last_mark_, TooDeep());
  node->depth = 1;
  open_.push_back({std::move(node), anchor});
}

void TreeBuilder::Close() {
  OpenNode closed = std::move(open_.back());
  open_.pop_back();
  if (closed.node->kind == YamlNode::Kind::kMap)
    CheckForDuplicateKeys(*closed.node);
  Attach(std::move(closed.node), closed.anchor);
}

void TreeBuilder::Attach(YamlNodePtr node, YAML::anchor_t anchor) {
  if (anchor != YAML::NullAnchor) {
    anchors_.resize(std::max(anchors_.size(), anchor + 1));
    anchors_[anchor] = node;
    anchored_values_ += node->values;
    if (anchored_values_ > kMaxAnchoredValues) {
      Stop(last_mark_, "anchors hold more than the limit of " +
                           std::to_string(kMaxAnchoredValues) + " values");
    }
  }
  if (problems_.Overwhelmed()) throw ParseStopped();
  if (open_.empty()) {
    root_ = std::move(node);
    return;
  }
  if (InStreamedList()) {
    if (!streamed_.take(node)) throw ParseStopped();
    return;
  }
  YamlNode& parent = *open_.back().node;
  if (parent.kind == YamlNode::Kind::kMap && parent.children.size() % 2 == 0) {
    CheckKey(*node, parent);
  }
  parent.values += node->values;
  parent.bytes += node->bytes;
  parent.depth = std::max(parent.depth, node->depth + 1);
  parent.children.push_back(std::move(node));
  if (parent.values > kMaxCaseValues || parent.bytes > kMaxCaseBytes) {
    Stop(last_mark_, "with its aliases expanded, this is past the limit of " +
                         std::to_string(kMaxCaseValues) + " values or " +
                         InMebibytes(kMaxCaseBytes));
  }
}

void TreeBuilder::CheckKey(const YamlNode& key, const YamlNode& map) {
  if (key.kind == YamlNode::Kind::kPlain && key.text == "<<") {
    problems_.Error(key, "merge keys (<<) are not supported",
                    "use an alias for a whole value, as in detectors: *common");
  } else if (key.kind == YamlNode::Kind::kMap) {
    problems_.Error(map, "YAML reads an unquoted {{...}} as a map",
                    "put the whole value in quotes");
  } else if (!key.IsScalar()) {
    problems_.Error(key, "a key must be text");
  } else {
    return;
  }
  throw ParseStopped();
}

void TreeBuilder::CheckForDuplicateKeys(const YamlNode& map) {
  std::vector<std::pair<std::string_view, size_t>> keys;
  keys.reserve(map.children.size() / 2);
  for (size_t i = 0; i < map.children.size(); i += 2) {
    keys.emplace_back(map.children[i]->text, i);
  }
  std::sort(keys.begin(), keys.end());
  for (size_t i = 1; i < keys.size(); ++i) {
    if (keys[i].first != keys[i - 1].first) continue;
    problems_.Error(*map.children[keys[i].second],
                    "duplicate key " + InQuotes(keys[i].first),
                    "it is also on line " +
                        std::to_string(map.children[keys[i - 1].second]->line));
  }
}

bool TreeBuilder::InStreamedList() const {
  if (!streamed_.take || open_.size() != 2) return false;
  const YamlNode& top = *open_[0].node;
  return top.kind == YamlNode::Kind::kMap &&
         open_[1].node->kind == YamlNode::Kind::kList &&
         top.children.size() % 2 == 1 &&
         top.children.back()->text == streamed_.key;
}

}  // namespace vectorguard
