// Reads typed values from YAML. A wrong one becomes an error at its position,
// and reads as if it were absent.
//
//   if (!field.IsMapOf(kKeys, "a step")) return;
//   const std::string role = field.Require("role").Label();

#ifndef VECTORGUARD_LOAD_YAML_FIELD_H_
#define VECTORGUARD_LOAD_YAML_FIELD_H_

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "load/problems.h"
#include "load/yaml/node.h"

namespace vectorguard {

// As Trim(), and also the no-break and zero-width spaces that pasting leaves.
std::string_view TrimUnseen(std::string_view text);

// true, yes, on and their opposites, in any letter case.
std::optional<bool> ParseYamlBool(std::string_view text);

// A decimal number, such as 50_000 or 0.5. Not 010, which some read as eight
// and others as ten.
std::optional<double> ParseYamlNumber(std::string text);

class Field;

struct FieldContext {
  Problems& problems;
  // The text of a scalar with its placeholders applied. Without this function,
  // text is read as written.
  std::function<std::string(const Field&)> expand;
};

class Field {
 public:
  // `name` is for messages. The arguments must outlive the field.
  Field(const YamlNode* node, std::string_view name,
        const FieldContext& context)
      : node_(node), name_(name), context_(&context) {}

  // Whether the key was written. Reading an absent field is no error.
  explicit operator bool() const { return node_ != nullptr; }
  const YamlNode& node() const { return *node_; }
  std::string_view name() const { return name_; }
  Problems& problems() const { return context_->problems; }

  // The same value, read with other placeholders.
  Field In(const FieldContext& context) const;

  void Error(std::string message, std::string hint = "") const;
  void Warn(std::string message, std::string hint = "") const;

  // Where to point for the entry as a whole: its key, if it has one.
  const YamlNode& Head() const { return key_ != nullptr ? *key_ : *node_; }

  // Any scalar is text: 007 is "007". Text that " #" seems to cut short is an
  // error, but for a Remark() or a Label(), where little would be lost.
  std::string Text() const;
  std::string Remark() const;
  std::string NonBlankText() const;
  std::string Label() const;  // Not blank, and trimmed.
  std::vector<std::string> Labels() const;

  // One of `choices`, which are in lower case, however it was capitalised.
  std::string Choice(std::span<const std::string_view> choices) const;

  // Quotes are allowed only around a placeholder.
  std::optional<bool> Bool() const;
  std::optional<double> Number(double least, double most) const;
  std::optional<int> Integer(int least,
                             int most = std::numeric_limits<int>::max()) const;

  std::vector<Field> Items() const;
  std::vector<Field> NonEmptyItems() const;
  std::vector<Field> Entries() const;  // Of a map, each named by its key.

  // Whether this is a map. Each key that is not one of `keys` and does not
  // start with "x-" is an error, in which the map is called `what`.
  bool IsMapOf(std::span<const std::string_view> keys,
               std::string_view what) const;
  Field operator[](std::string_view key) const;
  Field Require(std::string_view key) const;

 private:
  Field Entry(size_t key_index) const;
  std::string Subject() const;
  bool Expect(bool holds, std::string_view expected,
              std::string hint = "") const;
  std::optional<std::string> Token(std::string_view expected) const;

  const YamlNode* node_;
  const YamlNode* key_ = nullptr;
  std::string_view name_;
  bool is_item_ = false;
  const FieldContext* context_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_FIELD_H_
