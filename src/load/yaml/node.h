// A YAML value as written, with its position.

#ifndef VECTORGUARD_LOAD_YAML_NODE_H_
#define VECTORGUARD_LOAD_YAML_NODE_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace vectorguard {

struct YamlNode;
using YamlNodePtr = std::shared_ptr<const YamlNode>;  // Aliases share a node.

struct YamlNode {
  // Only an unquoted scalar, kPlain, can be a number or a boolean.
  enum class Kind { kNull, kPlain, kQuoted, kList, kMap };

  Kind kind = Kind::kNull;
  int line = 0;    // From 1.
  int column = 0;  // In bytes, from 1.
  std::string text;
  // A map's are key, value, key, value. Its keys are scalars.
  std::vector<YamlNodePtr> children;

  // With aliases expanded, and counting this node.
  size_t values = 1;
  size_t bytes = 0;
  size_t depth = 0;

  bool IsScalar() const {
    return kind == Kind::kPlain || kind == Kind::kQuoted;
  }

  // About the memory that a full copy takes.
  size_t Cost() const { return bytes + 32 * values; }
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_NODE_H_
