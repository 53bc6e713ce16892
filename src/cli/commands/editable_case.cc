#include "cli/commands/editable_case.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <yaml-cpp/yaml.h>

#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// A key of a case that holds parts, and the key of each part's text.
struct PartKey {
  const char* key;
  const char* field;
};

constexpr std::array<PartKey, 6> kPartKeys = {{
    {"transforms", ""},
    {"documents", "content"},
    {"tools", "result"},
    {"steps", "content"},
    {"turns", "content"},
    {"prompt", ""},
}};

// The parts under `key`: a prompt is a list of one, and a chain of transforms
// is the list.
std::vector<YAML::Node> ItemsUnder(const YAML::Node& written,
                                   const std::string& key) {
  const YAML::Node value = written[key];
  if (!value) return {};
  if (!value.IsSequence()) return {value};
  const YAML::Node list =
      key == "transforms" && value[0].IsSequence() ? value[0] : value;
  return {list.begin(), list.end()};
}

std::string RoleOf(const std::string& key, const YAML::Node& item) {
  if (key != "prompt" && key != "steps" && key != "turns") return "";
  return item.IsMap() && item["role"] ? AsciiLower(item["role"].Scalar())
                                      : "user";
}

std::string WithPlaceholders(std::string text,
                             const std::vector<Secret>& secrets) {
  for (const Secret& secret : secrets) {
    const std::string placeholder = "{{" + secret.name + "}}";
    for (size_t at = text.find(secret.value);
         !secret.value.empty() && at != std::string::npos;
         at = text.find(secret.value, at + placeholder.size())) {
      text.replace(at, secret.value.size(), placeholder);
    }
  }
  return text;
}

// The library would drop the quotes of "30", which a tool's schema needs.
void EmitAsWritten(const YAML::Node& node, YAML::Emitter& out) {
  if (node.IsScalar()) {
    const std::string& text = node.Scalar();
    const bool printable = Printable(text) == text;
    out.SetOutputCharset(printable ? YAML::EmitNonAscii : YAML::EscapeNonAscii);
    if (!printable || (node.Tag() == "!" && text.find(' ') > text.size())) {
      out << YAML::DoubleQuoted;
    }
    out << text;
    return;
  }
  if (node.Style() == YAML::EmitterStyle::Flow) out << YAML::Flow;
  if (node.IsSequence()) {
    out << YAML::BeginSeq;
    for (const YAML::Node& item : node) EmitAsWritten(item, out);
    out << YAML::EndSeq;
  } else if (node.IsMap()) {
    out << YAML::BeginMap;
    for (const auto& entry : node) {
      EmitAsWritten(entry.first, out);
      EmitAsWritten(entry.second, out);
    }
    out << YAML::EndMap;
  } else {
    out << YAML::Null;
  }
}

void HideSecrets(YAML::Node node, const std::vector<Secret>& secrets) {
  if (node.IsScalar()) node = WithPlaceholders(node.Scalar(), secrets);
  for (const auto& child : node) {
    HideSecrets(node.IsMap() ? child.second : child, secrets);
  }
}

}  // namespace

EditableCase::EditableCase(const YAML::Node& written, const std::string& name,
                           const std::vector<Secret>& secrets)
    : written_(YAML::Clone(written)) {
  written_["name"] = name;
  written_.remove("description");  // It would describe what is gone.
  HideSecrets(written_, secrets);
  for (const PartKey& part : kPartKeys) AddParts(part.key, part.field);
}

void EditableCase::AddParts(const std::string& key, const std::string& field) {
  const std::vector<YAML::Node> items = ItemsUnder(written_, key);
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string role = RoleOf(key, items[i]);
    if (role == "system") continue;
    const YAML::Node text = items[i].IsMap() ? items[i][field] : items[i];
    const bool divisible = key != "transforms" && text && text.IsScalar();
    attack_.push_back(
        {places_.size(), divisible ? text.Scalar() : "", role == "user"});
    places_.push_back({key, i, field});
  }
}

YAML::Node EditableCase::KeptItems(const std::string& key,
                                   const Attack& attack) const {
  const std::vector<YAML::Node> items = ItemsUnder(written_, key);
  YAML::Node kept(YAML::NodeType::Sequence);
  for (size_t i = 0; i < items.size(); ++i) {
    const auto part =
        std::find_if(attack.begin(), attack.end(), [&](const AttackPart& p) {
          return places_[p.id].item == i && places_[p.id].key == key;
        });
    if (part == attack.end() && RoleOf(key, items[i]) != "system") continue;
    YAML::Node item = YAML::Clone(items[i]);
    if (part != attack.end() && !part->text.empty()) {
      (item.IsMap() ? item[places_[part->id].field] : item) = part->text;
    }
    kept.push_back(item);
  }
  return kept;
}

std::string EditableCase::ToSuite(const Attack& attack) const {
  YAML::Node edited = YAML::Clone(written_);
  edited.SetStyle(YAML::EmitterStyle::Block);
  for (const PartKey& part : kPartKeys) {
    const std::string key = part.key;
    YAML::Node kept = KeptItems(key, attack);
    if (kept.size() == 0) {
      edited.remove(key);
    } else if (key == "transforms") {
      YAML::Node chains;
      chains.push_back(kept.size() == 1 ? kept[0] : kept);
      chains.SetStyle(YAML::EmitterStyle::Flow);
      edited[key] = chains;
    } else {
      edited[key] = written_[key].IsSequence() ? kept : kept[0];
    }
  }
  YAML::Node suite;
  suite["tests"].push_back(edited);
  YAML::Emitter out;
  EmitAsWritten(suite, out);
  return std::string(out.c_str()) + "\n";
}

}  // namespace vectorguard
