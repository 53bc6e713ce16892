// What only the text of a YAML file can tell: how a value was written, and the
// likely cause of a syntax error.

#ifndef VECTORGUARD_LOAD_YAML_SOURCE_TEXT_H_
#define VECTORGUARD_LOAD_YAML_SOURCE_TEXT_H_

#include <string>
#include <string_view>
#include <vector>

#include "load/problems.h"
#include "load/yaml/node.h"

namespace vectorguard {

class SourceText {
 public:
  explicit SourceText(std::string_view bytes);

  // Reports the first character that YAML does not allow, if there is one.
  bool CheckCharacters(Problems& problems) const;

  bool is_wide() const { return is_wide_; }

  // The text from the first character of `scalar` on.
  std::string_view Of(const YamlNode& scalar) const;
  YamlNode::Pitfall PitfallOf(const YamlNode& scalar) const;
  std::string SyntaxHint(std::string_view message, int line) const;
  bool IsPastEnd(int line) const { return From(line, 1).empty(); }

 private:
  std::string_view From(int line, int column) const;

  // Without zero bytes, which leaves the ASCII of UTF-16 and UTF-32 readable.
  // Decoding those is left to yaml-cpp.
  std::string text_;
  bool is_wide_;
  std::vector<size_t> line_starts_ = {0};
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_SOURCE_TEXT_H_
