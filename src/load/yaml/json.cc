#include "load/yaml/json.h"

#include <string_view>

#include <nlohmann/json.hpp>

namespace vectorguard {
namespace {

std::string JsonStringOf(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false,
                                   nlohmann::json::error_handler_t::replace);
}

std::string JsonOfPlainScalar(const Field& field) {
  std::string text = field.node().text;
  if (const auto flag = ParseYamlBool(text)) return *flag ? "true" : "false";
  const auto number = ParseYamlNumber(text);
  const bool is_word = text.find(' ') == std::string::npos;
  if (!number) return JsonStringOf(is_word ? field.Remark() : field.Text());
  if (text.find_first_of(".eE") != std::string::npos)
    return nlohmann::json(*number).dump();
  // An integer keeps digits that a double would lose.
  std::erase_if(text, [](char c) { return c == '_' || c == '+'; });
  return text;
}

}  // namespace

std::string ReadJsonValue(const Field& field) {
  std::string members;
  switch (field.node().kind) {
    case YamlNode::Kind::kNull:
      return "null";
    case YamlNode::Kind::kPlain:
      return JsonOfPlainScalar(field);
    case YamlNode::Kind::kQuoted:
      return JsonStringOf(field.Text());
    case YamlNode::Kind::kList:
      for (const Field& item : field.Items()) {
        if (!members.empty()) members += ',';
        members += ReadJsonValue(item);
      }
      return "[" + members + "]";
    case YamlNode::Kind::kMap:
      break;
  }
  return ReadJsonObject(field);
}

std::string ReadJsonObject(const Field& field) {
  if (!field) return "";
  std::string members;
  for (const Field& entry : field.Entries()) {
    if (!members.empty()) members += ',';
    members += JsonStringOf(entry.name()) + ":" + ReadJsonValue(entry);
  }
  return "{" + members + "}";
}

}  // namespace vectorguard
