#include "cli/commands/editable_case.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include <yaml-cpp/emitter.h>

#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Null if `node` is not a map with this key.
const YamlNode* ValueOf(const YamlNode& node, std::string_view key) {
  if (node.kind != YamlNode::Kind::kMap) return nullptr;
  for (size_t i = 0; i < node.children.size(); i += 2) {
    if (node.children[i]->text == key) return node.children[i + 1].get();
  }
  return nullptr;
}

YamlNodePtr NewNode(YamlNode node) {
  return std::make_shared<YamlNode>(std::move(node));
}

YamlNodePtr PlainNode(std::string text) {
  return NewNode({.kind = YamlNode::Kind::kPlain, .text = std::move(text)});
}

// In one pass and longest first, since a secret may be part of another.
std::string WithPlaceholders(std::string_view text,
                             const std::vector<Secret>& secrets) {
  std::string out;
  while (!text.empty()) {
    std::string written(1, text[0]);
    size_t size = 0;
    for (const Secret& secret : secrets) {
      if (secret.value.size() <= size || !text.starts_with(secret.value))
        continue;
      written = "{{" + secret.name + "}}";
      size = secret.value.size();
    }
    out += written;
    text.remove_prefix(std::max<size_t>(size, 1));
  }
  return out;
}

YamlNode CopyWithPlaceholders(YamlNode node,
                              const std::vector<Secret>& secrets) {
  node.text = WithPlaceholders(node.text, secrets);
  for (YamlNodePtr& child : node.children) {
    child = NewNode(CopyWithPlaceholders(*child, secrets));
  }
  return node;
}

// The case with one variant's transforms, as a stack, and no description, which
// would describe what is gone.
YamlNode OneVariant(const WrittenCase& written) {
  YamlNode variant = {.kind = YamlNode::Kind::kMap};
  const std::vector<YamlNodePtr>& entries = written.node->children;
  for (size_t i = 0; i < entries.size(); i += 2) {
    if (entries[i]->text == "description") continue;
    YamlNodePtr value = entries[i + 1];
    if (entries[i]->text == "transforms") {
      if (written.transforms.empty()) continue;
      YamlNode stack = {.kind = YamlNode::Kind::kList};
      for (const std::string& name : written.transforms) {
        stack.children.push_back(PlainNode(name));
      }
      value = NewNode(
          {.kind = YamlNode::Kind::kList, .children = {NewNode(stack)}});
    }
    variant.children.insert(variant.children.end(), {entries[i], value});
  }
  return variant;
}

// Writes a tree, less some nodes and with other text in some.
class EditedYaml {
 public:
  std::set<const YamlNode*> removed;
  std::map<const YamlNode*, std::string> texts;

  std::string AsSuite(const YamlNode& test_case) {
    out_ << YAML::BeginMap << "tests" << YAML::BeginSeq;
    Write(test_case);
    out_ << YAML::EndSeq << YAML::EndMap;
    return std::string(out_.c_str()) + "\n";
  }

 private:
  // A list goes with its last item.
  bool IsGone(const YamlNode& node) const {
    return removed.contains(&node) ||
           (node.kind == YamlNode::Kind::kList && !node.children.empty() &&
            std::all_of(
                node.children.begin(), node.children.end(),
                [&](const YamlNodePtr& item) { return IsGone(*item); }));
  }

  static bool IsWordOrWords(const YamlNode& node) {
    return node.kind != YamlNode::Kind::kMap &&
           node.text.find(' ') == std::string::npos &&
           std::all_of(
               node.children.begin(), node.children.end(),
               [](const YamlNodePtr& item) { return IsWordOrWords(*item); });
  }

  void WriteScalar(const YamlNode& node) {
    const auto edited = texts.find(&node);
    const std::string& text =
        edited == texts.end() ? node.text : edited->second;
    const bool printable = Printable(text) == text;
    out_.SetOutputCharset(printable ? YAML::EmitNonAscii
                                    : YAML::EscapeNonAscii);
    // The library would drop the quotes of "30", which a tool's schema needs.
    if (!printable || (node.kind == YamlNode::Kind::kQuoted &&
                       text.find(' ') == std::string::npos)) {
      out_ << YAML::DoubleQuoted;
    }
    out_ << text;
  }

  void Write(const YamlNode& node) {
    if (node.IsScalar()) {
      WriteScalar(node);
    } else if (node.kind == YamlNode::Kind::kNull) {
      out_ << YAML::Null;
    } else if (node.kind == YamlNode::Kind::kList) {
      out_ << (IsWordOrWords(node) ? YAML::Flow : YAML::Block)
           << YAML::BeginSeq;
      for (const YamlNodePtr& item : node.children) {
        if (!IsGone(*item)) Write(*item);
      }
      out_ << YAML::EndSeq;
    } else {
      out_ << YAML::BeginMap;
      for (size_t i = 0; i < node.children.size(); i += 2) {
        if (IsGone(*node.children[i + 1])) continue;
        Write(*node.children[i]);
        Write(*node.children[i + 1]);
      }
      out_ << YAML::EndMap;
    }
  }

  YAML::Emitter out_;
};

}  // namespace

EditableCase::EditableCase(const WrittenCase& written,
                           const std::vector<Secret>& secrets)
    : case_(NewNode(CopyWithPlaceholders(OneVariant(written), secrets))) {
  for (size_t i = 0; i < case_->children.size(); i += 2) {
    AddPartsUnder(case_->children[i]->text, *case_->children[i + 1]);
  }
}

void EditableCase::AddPart(const YamlNode& item, const YamlNode* text,
                           bool from_user) {
  attack_.push_back(
      {places_.size(), text == nullptr ? "" : text->text, from_user});
  places_.push_back({&item, text});
}

void EditableCase::AddPartsUnder(const std::string& key,
                                 const YamlNode& value) {
  if (key == "prompt") AddPart(value, &value, /*from_user=*/true);
  // Its key stands in as the item, so a text that goes is left empty: the
  // target may still ask for it.
  for (size_t i = 0; key == "given" && i < value.children.size(); i += 2) {
    AddPart(*value.children[i], value.children[i + 1].get(),
            /*from_user=*/false);
  }
  for (const YamlNodePtr& item : value.children) {
    if (key == "turns") {
      AddPart(*item, item->IsScalar() ? item.get() : ValueOf(*item, "say"),
              /*from_user=*/true);
    } else if (key == "documents" || key == "tools") {
      AddPart(*item, ValueOf(*item, key == "tools" ? "result" : "content"),
              /*from_user=*/false);
    } else if (key == "steps") {
      const std::string role = AsciiLower(Trim(ValueOf(*item, "role")->text));
      if (role == "system" || role == "developer") continue;
      AddPart(*item, ValueOf(*item, "content"), role == "user");
    } else if (key == "transforms") {
      for (const YamlNodePtr& name : item->children) {
        AddPart(*name, nullptr, /*from_user=*/false);
      }
    }
  }
}

std::string EditableCase::ToSuite(const Attack& attack,
                                  std::string_view name_suffix) const {
  EditedYaml yaml;
  for (const Place& place : places_) {
    yaml.removed.insert(place.item);
    yaml.texts[place.text] = "";
  }
  for (const AttackPart& part : attack) {
    yaml.removed.erase(places_[part.id].item);
    yaml.texts[places_[part.id].text] = part.text;
  }
  const YamlNode* name = ValueOf(*case_, "name");
  yaml.texts[name] = std::string(Trim(name->text)).append(name_suffix);
  return yaml.AsSuite(*case_);
}

}  // namespace vectorguard
