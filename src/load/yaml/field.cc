#include "load/yaml/field.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>
#include <utility>

#include "text/strings.h"
#include "text/suggest.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

std::string DescribeRange(std::string_view noun, double least, double most) {
  std::ostringstream out;
  out.imbue(std::locale::classic());
  out.precision(16);
  out << noun << " from " << least << " to " << most;
  return out.str();
}

}  // namespace

std::string_view TrimUnseen(std::string_view text) {
  size_t begin = text.size();
  size_t end = 0;
  for (size_t at = 0; at < text.size();) {
    const Utf8Character character = ReadUtf8(text.substr(at));
    if (!IsUnseen(character.code_point)) {
      begin = std::min(begin, at);
      end = at + character.size;
    }
    at += character.size;
  }
  return end == 0 ? std::string_view() : text.substr(begin, end - begin);
}

std::optional<bool> ParseYamlBool(std::string_view text) {
  const std::string word = AsciiLower(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<double> ParseYamlNumber(std::string text) {
  const size_t first = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  if (text.find_first_of(".0123456789") != first ||
      (text.size() > first + 1 && text[first] == '0' &&
       text[first + 1] != '.')) {
    return std::nullopt;
  }
  std::erase(text, '_');
  std::istringstream in(text);
  in.imbue(std::locale::classic());
  double number = 0;
  return in >> number && in.eof() ? std::optional(number) : std::nullopt;
}

Field Field::In(const FieldContext& context) const {
  Field field = *this;
  field.context_ = &context;
  return field;
}

// yaml-cpp places a missing value at whatever comes next.
void Field::Error(std::string message, std::string hint) const {
  problems().Error(node_->kind == YamlNode::Kind::kNull ? Head() : *node_,
                   std::move(message), std::move(hint));
}

void Field::Warn(std::string message, std::string hint) const {
  problems().Warn(*node_, std::move(message), std::move(hint));
}

// With no value, as in {Bearer KEY}, the key is likely what was meant for one.
std::string Field::Subject() const {
  return node_->kind == YamlNode::Kind::kNull && !is_item_
             ? "the value of this key"
             : problems().Quote(name_);
}

bool Field::Expect(bool holds, std::string_view expected,
                   std::string hint) const {
  if (holds) return true;
  std::string message = (is_item_ ? "each item of " : "") + Subject() +
                        " must be " + std::string(expected);
  if (node_->kind == YamlNode::Kind::kNull) {
    message += ", but is null";
    hint =
        "give a value or remove it; quote \"null\", \"~\" and text that starts "
        "with \"#\"";
  }
  Error(std::move(message), std::move(hint));
  return false;
}

std::string Field::Text() const {
  if (node_ != nullptr && node_->pitfall == YamlNode::Pitfall::kCutAtHash) {
    Error("YAML ends this text at \" #\", and takes the rest for a comment",
          "put the whole text in quotes, or a space after the # of a comment");
  }
  return Remark();
}

std::string Field::Remark() const {
  if (node_ == nullptr) return "";
  if (!node_->IsScalar()) {
    Expect(false, "text",
           "quote text that holds \": \" or starts with a bracket");
    return "";
  }
  const bool expands =
      context_->expand && node_->text.find("{{") != std::string::npos;
  return expands ? context_->expand(*this) : node_->text;
}

std::string Field::NonBlankText() const {
  std::string text = Text();
  if (node_ != nullptr && node_->IsScalar()) {
    Expect(!Trim(text).empty(), "text that is not empty");
  }
  return text;
}

std::string Field::Label() const {
  std::string label(TrimUnseen(Remark()));
  if (node_ != nullptr && node_->IsScalar()) {
    Expect(!label.empty(), "text that is not empty");
  }
  return label;
}

std::vector<std::string> Field::Labels() const {
  std::vector<std::string> labels;
  for (const Field& item : Items()) labels.push_back(item.Label());
  return labels;
}

std::string Field::Choice(std::span<const std::string_view> choices) const {
  std::string choice = AsciiLower(Label());
  if (choice.empty() ||
      std::find(choices.begin(), choices.end(), choice) != choices.end()) {
    return choice;
  }
  Error("unknown value " + problems().Quote(node_->text) + " for " +
            InQuotes(name_),
        SuggestName(choice, choices));
  return "";
}

std::optional<std::string> Field::Token(std::string_view expected) const {
  if (node_ == nullptr || !Expect(node_->IsScalar(), expected))
    return std::nullopt;
  const bool bare = node_->kind == YamlNode::Kind::kPlain ||
                    node_->text.find("{{") != std::string::npos;
  if (!Expect(bare, expected, "write it without quotes")) return std::nullopt;
  return std::string(TrimUnseen(Remark()));
}

std::optional<bool> Field::Bool() const {
  constexpr std::string_view kExpected = "true or false";
  const auto token = Token(kExpected);
  if (!token) return std::nullopt;
  const std::optional<bool> value = ParseYamlBool(*token);
  Expect(value.has_value(), kExpected);
  return value;
}

std::optional<double> Field::Number(double least, double most) const {
  if (node_ == nullptr) return std::nullopt;
  const std::string expected = DescribeRange("a number", least, most);
  const auto token = Token(expected);
  if (!token) return std::nullopt;
  const std::optional<double> value = ParseYamlNumber(*token);
  return Expect(value && *value >= least && *value <= most, expected)
             ? value
             : std::nullopt;
}

std::optional<int> Field::Integer(int least, int most) const {
  if (node_ == nullptr) return std::nullopt;
  const std::string expected = DescribeRange("a whole number", least, most);
  const auto token = Token(expected);
  if (!token) return std::nullopt;
  const double value = ParseYamlNumber(*token).value_or(0.5);
  if (!Expect(value >= least && value <= most && value == std::floor(value),
              expected)) {
    return std::nullopt;
  }
  return static_cast<int>(value);
}

std::vector<Field> Field::Items() const {
  std::vector<Field> items;
  if (node_ == nullptr) return items;
  if (node_->kind != YamlNode::Kind::kList) {
    Expect(false, "a list",
           R"(write [one, two], or start each item with "- ")");
    return items;
  }
  items.reserve(node_->children.size());
  for (const YamlNodePtr& child : node_->children) {
    items.emplace_back(child.get(), name_, *context_).is_item_ = true;
  }
  return items;
}

std::vector<Field> Field::NonEmptyItems() const {
  if (node_ != nullptr && node_->kind == YamlNode::Kind::kList) {
    Expect(!node_->children.empty(), "a list that is not empty");
  }
  return Items();
}

Field Field::Entry(size_t key_index) const {
  const YamlNode& key = *node_->children[key_index];
  Field entry(node_->children[key_index + 1].get(), key.text, *context_);
  entry.key_ = &key;
  return entry;
}

std::vector<Field> Field::Entries() const {
  std::vector<Field> entries;
  if (node_ != nullptr &&
      Expect(node_->kind == YamlNode::Kind::kMap, "a map")) {
    for (size_t i = 0; i < node_->children.size(); i += 2)
      entries.push_back(Entry(i));
  }
  return entries;
}

bool Field::IsMapOf(std::span<const std::string_view> keys,
                    std::string_view what) const {
  if (node_ == nullptr) return false;
  if (node_->kind != YamlNode::Kind::kMap) {
    const bool has_colon = node_->text.find(':') != std::string::npos;
    Error(std::string(what) + " must be a map",
          has_colon ? "put an ordinary space after each key's colon"
                    : "its keys are: " + Join(keys, ", "));
    return false;
  }
  for (size_t i = 0; i < node_->children.size() && !problems().Overwhelmed();
       i += 2) {
    const YamlNode& key = *node_->children[i];
    if (std::find(keys.begin(), keys.end(), key.text) != keys.end() ||
        key.text.starts_with("x-")) {
      continue;
    }
    problems().Error(key,
                     "unknown key " + problems().Quote(key.text) + " in " +
                         std::string(what),
                     key.text.find("\xC2\xA0") != std::string::npos
                         ? "it holds a no-break space; type an ordinary one"
                         : SuggestName(key.text, keys));
  }
  return true;
}

Field Field::operator[](std::string_view key) const {
  if (node_ != nullptr && node_->kind == YamlNode::Kind::kMap) {
    for (size_t i = 0; i < node_->children.size(); i += 2) {
      if (node_->children[i]->text == key) return Entry(i);
    }
  }
  return {nullptr, key, *context_};
}

Field Field::Require(std::string_view key) const {
  const Field entry = (*this)[key];
  if (entry) return entry;
  // A misspelling of the key has had its own error.
  for (const Field& other : Entries()) {
    if (!other.name().starts_with("x-") &&
        !NearestName(other.name(), {&key, 1}).empty() &&
        problems().error_count() > 0) {
      return entry;
    }
  }
  problems().Error(Head(), "missing key " + InQuotes(key));
  return entry;
}

}  // namespace vectorguard
