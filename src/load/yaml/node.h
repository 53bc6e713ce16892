// A YAML value as written, with its position.

#ifndef VECTORGUARD_LOAD_YAML_NODE_H_
#define VECTORGUARD_LOAD_YAML_NODE_H_

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vectorguard {

struct YamlNode;
using YamlNodePtr = std::shared_ptr<const YamlNode>;  // Aliases share a node.

struct YamlNode {
  // Only an unquoted scalar, kPlain, can be a number or a boolean.
  enum class Kind { kNull, kPlain, kQuoted, kList, kMap };
  // A way of writing that often gives another text than the one meant.
  enum class Pitfall {
    kNone,
    kBlock,        // | or >, which keep line breaks.
    kCutAtHash,    // order #17
    kFoldedItem,   // A "- item" that is indented too far, and joins this text.
    kRegexEscape,  // "\b", which YAML reads as a backspace.
  };

  Kind kind = Kind::kNull;
  Pitfall pitfall = Pitfall::kNone;
  int line = 0;    // From 1.
  int column = 0;  // In bytes, from 1.
  std::string text;
  // A map's are key, value, key, value. Its keys are scalars.
  std::vector<YamlNodePtr> children;

  // With aliases expanded: about the memory of a copy, and the levels.
  size_t bytes = 32;
  size_t depth = 0;

  bool IsScalar() const {
    return kind == Kind::kPlain || kind == Kind::kQuoted;
  }
};

YamlNodePtr ScalarNode(std::string text);
YamlNodePtr ListNode(std::vector<YamlNodePtr> items);
// Leaves out a key whose value is null.
YamlNodePtr MapNode(
    const std::vector<std::pair<std::string, YamlNodePtr>>& entries);

YamlNodePtr WithoutKey(YamlNode map, std::string_view key);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_NODE_H_
