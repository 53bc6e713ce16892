#include "load/yaml/parse.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <re2/re2.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "load/limits.h"
#include "load/yaml/source_text.h"
#include "text/escape.h"
#include "text/unescape.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Thrown to leave yaml-cpp, once the cause is among the problems.
struct ParseStopped {};

YamlNode PositionOf(const YAML::Mark& mark) {
  return {.line = mark.line + 1, .column = mark.column + 1};
}

// yaml-cpp 0.7 writes the escapes \_ and \N as one Latin-1 byte.
std::string Latin1BytesToUtf8(std::string_view text) {
  std::string out;
  for (size_t bad = FindInvalidUtf8(text); bad != std::string_view::npos;
       bad = FindInvalidUtf8(text)) {
    out += text.substr(0, bad);
    AppendUtf8(static_cast<unsigned char>(text[bad]), out);
    text.remove_prefix(bad + 1);
  }
  return out.append(text);
}

// JSON writes an emoji as two escapes, \uD83D\uDE00, which yaml-cpp refuses. So
// they pass through it with this character, which no YAML file may hold, for
// each backslash. Every position stays as it was.
constexpr char kHiddenBackslash = '\x01';

std::string HideSurrogatePairs(std::string text) {
  for (size_t at = 0; (at = text.find('\\', at)) != std::string::npos;
       at += 2) {
    constexpr size_t kPair = 12;
    const auto escape = ReadJsonEscape(std::string_view{text}.substr(at));
    if (escape && escape->size == kPair)
      text[at] = text[at + kPair / 2] = kHiddenBackslash;
  }
  return text;
}

// Only in double quotes were they escapes.
std::string RestoreSurrogatePairs(std::string_view text, bool decode) {
  const std::string hidden = {kHiddenBackslash, 'u'};
  std::string out;
  for (size_t at = text.find(hidden); at != std::string_view::npos;
       at = text.find(hidden)) {
    std::string pair(text.substr(at, 12));
    std::ranges::replace(pair, kHiddenBackslash, '\\');
    const auto escape = ReadJsonEscape(pair);
    const size_t size = escape && escape->size == 12 ? 12 : 1;
    out += text.substr(0, at);
    out += size == 1 ? hidden.substr(0, 1) : decode ? UnescapeJson(pair) : pair;
    text.remove_prefix(at + size);
  }
  return out.append(text);
}

// Builds YamlNodes from yaml-cpp's events. Its own nodes would accept duplicate
// keys and aliases that loop, and have no limit on size.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const SourceText& source, Problems& problems,
              const StreamedList& streamed)
      : source_(source), problems_(problems), streamed_(streamed) {}

  const YamlNodePtr& root() const { return root_; }
  const YAML::Mark& last_mark() const { return last_mark_; }
  bool may_end_in_quotes() const { return may_end_in_quotes_; }

  // A closing "---" opens a second document, which is harmless if it is empty.
  void OnDocumentStart(const YAML::Mark& mark) override {
    last_mark_ = mark;
    if (++documents_ > 2) Stop("unexpected text after the YAML document");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ == 1) Attach(Begin(YamlNode::Kind::kNull, mark, ""), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    last_mark_ = mark;
    const YamlNodePtr node = anchors_[anchor];
    if (node == nullptr) Stop("this alias is inside the value that it names");
    CheckDepth(node->depth);
    problems_.Grow(PositionOf(mark), node->bytes);
    Attach(node, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag,
                YAML::anchor_t anchor, const std::string& value) override {
    const bool quoted = tag == "!" || tag.ends_with(":str");
    auto node = Begin(quoted ? YamlNode::Kind::kQuoted : YamlNode::Kind::kPlain,
                      mark, tag);
    node->text =
        RestoreSurrogatePairs(quoted ? Latin1BytesToUtf8(value) : value,
                              source_.Of(*node).starts_with('"'));
    node->bytes += value.size();
    node->pitfall = source_.PitfallOf(*node);
    may_end_in_quotes_ =
        quoted && node->pitfall != YamlNode::Pitfall::kBlock &&
        (value.ends_with(' ') || value.ends_with('\n') || value.empty());
    Attach(std::move(node), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag,
                       YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    Open(Begin(YamlNode::Kind::kList, mark, tag), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag,
                  YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    Open(Begin(YamlNode::Kind::kMap, mark, tag), anchor);
  }
  void OnSequenceEnd() override { Close(); }
  void OnMapEnd() override { Close(); }

 private:
  using NewNode = std::shared_ptr<YamlNode>;

  [[noreturn]] void StopAt(const YamlNode& at, std::string message,
                           std::string hint = "") {
    problems_.Error(at, std::move(message), std::move(hint));
    throw ParseStopped();
  }
  [[noreturn]] void Stop(std::string message, std::string hint = "") {
    StopAt(PositionOf(last_mark_), std::move(message), std::move(hint));
  }

  void CheckDepth(size_t more) {
    if (open_.size() + more <= kMaxYamlDepth) return;
    Stop("nested deeper than the limit of " + std::to_string(kMaxYamlDepth) +
         " levels");
  }

  NewNode Begin(YamlNode::Kind kind, const YAML::Mark& mark,
                const std::string& tag) {
    static const RE2 kKnownTag(
        "tag:yaml.org,2002:(str|int|float|bool|seq|map)");
    last_mark_ = mark;
    if (documents_ > 1) {
      Stop("a second YAML document starts here, and a file holds only one",
           "remove the \"---\" or mend the indentation, or use another file");
    }
    if (tag.size() > 1 && !RE2::FullMatch(tag, kKnownTag)) {
      Stop("YAML tags are not supported", "quote text that starts with \"!\"");
    }
    auto node = std::make_shared<YamlNode>(PositionOf(mark));
    node->kind = kind;
    return node;
  }

  void Open(NewNode node, YAML::anchor_t anchor) {
    CheckDepth(1);
    node->depth = 1;
    open_.emplace_back(std::move(node), anchor);
  }

  void Close() {
    auto [node, anchor] = std::move(open_.back());
    open_.pop_back();
    if (node->kind == YamlNode::Kind::kMap) {
      CheckKeys(*node);
      Merge(*node);
    }
    Attach(std::move(node), anchor);
  }

  void Attach(YamlNodePtr node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
    if (problems_.Overwhelmed()) throw ParseStopped();
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (InStreamedList()) {
      if (!streamed_.take(node)) throw ParseStopped();
    } else {
      YamlNode& parent = *open_.back().first;
      parent.bytes += node->bytes;
      parent.depth = std::max(parent.depth, node->depth + 1);
      parent.children.push_back(std::move(node));
    }
  }

  void CheckKeys(const YamlNode& map) {
    std::map<std::string_view, int> lines;
    for (size_t i = 0; i < map.children.size(); i += 2) {
      const YamlNode& key = *map.children[i];
      if (key.kind == YamlNode::Kind::kMap) {
        StopAt(map, "YAML reads an unquoted {{...}} as a map",
               "put the whole value in quotes");
      }
      if (!key.IsScalar()) StopAt(key, "a key must be text");
      const bool plain = key.kind == YamlNode::Kind::kPlain;
      if (plain && key.text.find(':') != std::string::npos &&
          map.children[i + 1]->kind == YamlNode::Kind::kNull) {
        StopAt(key, "this key has no value", "put a space after the colon");
      }
      if (const auto [first, added] = lines.emplace(key.text, key.line);
          !added) {
        problems_.Error(key, "duplicate key " + problems_.Quote(key.text),
                        "it is also on line " + std::to_string(first->second));
      }
    }
  }

  // Replaces the key << by the entries of its map or maps. The map's own keys
  // win, and then the earlier of those merged.
  void Merge(YamlNode& map) {
    std::vector<YamlNodePtr> sources;
    std::set<std::string_view> keys;
    std::vector<YamlNodePtr> merged;
    for (size_t i = 0; i < map.children.size(); i += 2) {
      const YamlNodePtr& key = map.children[i];
      const YamlNodePtr& value = map.children[i + 1];
      if (key->kind == YamlNode::Kind::kPlain && key->text == "<<") {
        sources = value->kind == YamlNode::Kind::kList ? value->children
                                                       : std::vector{value};
      } else {
        keys.insert(key->text);
        merged.insert(merged.end(), {key, value});
      }
    }
    for (const YamlNodePtr& source : sources) {
      if (source->kind != YamlNode::Kind::kMap) {
        StopAt(map, "<< takes a map or a list of maps",
               "write it as <<: *name");
      }
      for (size_t i = 0; i < source->children.size(); i += 2) {
        if (!keys.insert(source->children[i]->text).second) continue;
        merged.insert(merged.end(),
                      {source->children[i], source->children[i + 1]});
      }
    }
    map.children = std::move(merged);
  }

  bool InStreamedList() const {
    if (!streamed_.take || open_.size() != 2) return false;
    const YamlNode& top = *open_[0].first;
    return top.kind == YamlNode::Kind::kMap &&
           open_[1].first->kind == YamlNode::Kind::kList &&
           top.children.size() % 2 == 1 &&
           top.children.back()->text == streamed_.key;
  }

  const SourceText& source_;
  Problems& problems_;
  const StreamedList& streamed_;
  std::vector<std::pair<NewNode, YAML::anchor_t>> open_;
  std::map<YAML::anchor_t, YamlNodePtr> anchors_;
  size_t documents_ = 0;
  bool may_end_in_quotes_ = false;
  YAML::Mark last_mark_;
  YamlNodePtr root_;
};

void ReportSyntaxError(const YAML::Exception& error, const SourceText& source,
                       const YAML::Mark& last_event, Problems& problems) {
  const YamlNode at = PositionOf(
      source.IsPastEnd(error.mark.line + 1) ? last_event : error.mark);
  if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR ||
      error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
    problems.Error(
        PositionOf(last_event),
        "invalid YAML: a quote that opens after this is never closed");
  } else if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
    // Newer versions of yaml-cpp quote the name, which could be a secret.
    problems.Error(at, "this alias names no earlier anchor",
                   "quote text that starts with \"*\"");
  } else {
    problems.Error(at, "invalid YAML: " + error.msg,
                   source.SyntaxHint(error.msg, at.line));
  }
}

}  // namespace

YamlNodePtr ParseYaml(std::string_view text, Problems& problems,
                      const StreamedList& streamed) {
  const SourceText source(text);
  if (!source.CheckCharacters(problems)) return nullptr;
  TreeBuilder builder(source, problems, streamed);
  try {
    std::istringstream stream(source.is_wide()
                                  ? std::string(text)
                                  : HideSurrogatePairs(std::string(text)));
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    ReportSyntaxError(error, source, builder.last_mark(), problems);
    return nullptr;
  } catch (const ParseStopped&) {
    return nullptr;
  }
  if (builder.root() == nullptr ||
      builder.root()->kind == YamlNode::Kind::kNull) {
    problems.Error({.line = 1, .column = 1}, "the file is empty");
    return nullptr;
  }
  // yaml-cpp 0.7 lets an open quote swallow the rest of a file that ends in a
  // line break. Without the break, it objects.
  constexpr std::string_view kBlank("\0 \t\r\n", 5);
  const size_t end =
      text.find_first_of(kBlank.substr(1), text.find_last_not_of(kBlank));
  if (builder.may_end_in_quotes() && end != std::string_view::npos &&
      !ParseYaml(text.substr(0, end), problems,
                 {streamed.key, [](const YamlNodePtr&) { return true; }})) {
    return nullptr;
  }
  return builder.root();
}

}  // namespace vectorguard
