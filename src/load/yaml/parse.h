// Parses one YAML document strictly, within the limits of load/limits.h.

#ifndef VECTORGUARD_LOAD_YAML_PARSE_H_
#define VECTORGUARD_LOAD_YAML_PARSE_H_

#include <functional>
#include <string_view>

#include "load/problems.h"
#include "load/yaml/node.h"

namespace vectorguard {

// Hands over the items of one top-level list as they end, so that the document
// is never held whole.
struct StreamedList {
  std::string_view key;
  std::function<bool(const YamlNodePtr&)> take;  // False stops the parse.
};

// The document without its streamed items. Null if it could not be read to its
// end, and then `problems` has an error.
YamlNodePtr ParseYaml(std::string_view text, Problems& problems,
                      const StreamedList& streamed = {});

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_PARSE_H_
