#include "load/yaml/node.h"

namespace vectorguard {

YamlNodePtr ScalarNode(std::string text) {
  return std::make_shared<YamlNode>(
      YamlNode{.kind = YamlNode::Kind::kPlain, .text = std::move(text)});
}

YamlNodePtr ListNode(std::vector<YamlNodePtr> items) {
  return std::make_shared<YamlNode>(
      YamlNode{.kind = YamlNode::Kind::kList, .children = std::move(items)});
}

YamlNodePtr MapNode(
    const std::vector<std::pair<std::string, YamlNodePtr>>& entries) {
  YamlNode map = {.kind = YamlNode::Kind::kMap};
  for (const auto& [key, value] : entries) {
    if (value)
      map.children.insert(map.children.end(), {ScalarNode(key), value});
  }
  return std::make_shared<YamlNode>(std::move(map));
}

YamlNodePtr WithoutKey(YamlNode map, std::string_view key) {
  for (auto at = map.children.begin();
       map.kind == YamlNode::Kind::kMap && at != map.children.end(); at += 2) {
    if ((*at)->text != key) continue;
    map.children.erase(at, at + 2);
    break;
  }
  return std::make_shared<YamlNode>(std::move(map));
}

}  // namespace vectorguard
