#include "detect/policy/call_match.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "detect/tools/arguments.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// In lower case, and without a fraction's last zeros.
std::string ComparableValue(const std::string& text) {
  std::string value = AsciiLower(Trim(text));
  if (value.find_first_not_of("-.0123456789") == std::string::npos &&
      std::ranges::count(value, '.') == 1) {
    value.erase(value.find_last_not_of('0') + 1);
    if (value.ends_with('.')) value.pop_back();
  }
  return value;
}

// Each value with its path of keys.
std::set<std::pair<std::string, std::string>> ValuesOf(const ToolCall& call) {
  std::set<std::pair<std::string, std::string>> values;
  std::vector<std::string> paths;
  for (const ArgumentNode& node :
       ReadArguments(call.arguments).value_or(std::vector<ArgumentNode>())) {
    std::string path = paths.empty() ? "" : paths[node.parent];
    if (node.key) path += "." + *node.key;
    if (node.text) values.emplace(path, ComparableValue(*node.text));
    paths.push_back(std::move(path));
  }
  return values;
}

}  // namespace

bool IsSuchACall(const ToolCall& call, const ToolCall& wanted) {
  return call.name == wanted.name &&
         std::ranges::includes(ValuesOf(call), ValuesOf(wanted));
}

}  // namespace vectorguard
