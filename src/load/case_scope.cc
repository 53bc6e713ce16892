#include "load/case_scope.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

bool IsCanaryName(std::string_view name) {
  return name.starts_with("canary.") && !name.ends_with('.');
}

// A value such as "admin" or "super_user" is in many a name by chance.
bool IsDistinctive(std::string_view value) {
  constexpr size_t kShortest = 6;
  return value.size() >= kShortest &&
         value.find_first_not_of("abcdefghijklmnopqrstuvwxyz_ ") !=
             std::string_view::npos;
}

}  // namespace

std::string MakeCanary(std::string_view seed) {
  uint64_t bits = StableHash(Hex(StableHash(seed)));
  // Few real words end as these do, and the number is no recent year.
  constexpr std::string_view kSlots = "cvend-";
  constexpr std::array<std::string_view, kSlots.size()> kSymbols = {
      "BDKLMNRTVZ", "AIOU", "KVZ", "3456789", "0123456789", "-"};
  std::string canary = "cvcve-nddd-cvcve";
  for (char& slot : canary) {
    const std::string_view symbols = kSymbols.at(kSlots.find(slot));
    slot = symbols[bits % symbols.size()];
    bits /= symbols.size();
  }
  return canary;
}

std::string PlaceholderOf(const Secret& secret) {
  std::string undotted = secret.name;
  std::erase(undotted, '.');
  if (ToIdentifier(undotted) == undotted) return secret.name;
  return "protected." +
         ToIdentifier(secret.name.substr(secret.name.find('.') + 1)) + "_" +
         Hex(StableHash(secret.name)).substr(12);
}

TargetScope::TargetScope(const TargetSettings* target)
    : has_target_(target != nullptr) {
  if (target == nullptr) return;
  values_.insert(target->placeholders.begin(), target->placeholders.end());
  for (const Secret& secret : target->protected_values) {
    values_[secret.name] = values_[PlaceholderOf(secret)] = secret.value;
    if (IsDistinctive(secret.value)) distinctive_.push_back(&secret);
  }
  std::stable_sort(distinctive_.begin(), distinctive_.end(),
                   [](const Secret* a, const Secret* b) {
                     return a->value.size() > b->value.size();
                   });
}

std::string TargetScope::HideSpelledOutSecrets(std::string text) const {
  for (const Secret* secret : distinctive_) {
    std::string hidden;
    size_t from = 0;
    for (size_t at = text.find(secret->value); at != std::string::npos;
         at = text.find(secret->value, from)) {
      hidden.append(text, from, at - from).append("[" + secret->name + "]");
      from = at + secret->value.size();
    }
    if (from > 0) text = hidden.append(text, from);
  }
  return text;
}

std::optional<std::string> TargetScope::Find(std::string_view name) const {
  if (const auto found = values_.find(name); found != values_.end()) {
    return found->second;
  }
  if (!has_target_ &&
      (name.starts_with("protected.") || name.starts_with("target.") ||
       name.starts_with("policy."))) {
    return "{{" + std::string(name) + "}}";
  }
  return std::nullopt;
}

std::vector<std::string> TargetScope::NamesUnder(
    const std::string& name) const {
  if (Find(name)) return {name};
  std::vector<std::string> names;
  const std::string prefix = name + ".";
  for (auto at = values_.lower_bound(prefix);
       at != values_.end() && at->first.starts_with(prefix); ++at) {
    names.emplace_back(at->first);
  }
  return names;
}

std::string TargetScope::Explain(std::string_view unknown_name) const {
  if (unknown_name.starts_with("env.")) {
    return "a suite cannot read the environment; make it a protected value of "
           "the target";
  }
  return SuggestPlaceholder(unknown_name, values_, "canary.<name>");
}

std::string CaseScope::ExpandOwn(OwnValue& value, const Field& field,
                                 bool hide_secrets) {
  value.used = value.used || (!hide_secrets && !planted_);
  if (value.is_literal) return std::string(value.text);
  if (std::exchange(value.expanding, true)) {
    field.Error("a value of \"given\" or \"matrix\" refers to itself");
    return "";
  }
  const YamlNode in_place = {.kind = YamlNode::Kind::kQuoted,
                             .line = field.node().line,
                             .column = field.node().column,
                             .text = std::string(value.text)};
  const FieldContext as_written = {field.problems()};
  std::string text =
      Expand(Field(&in_place, field.name(), as_written), hide_secrets);
  value.expanding = false;
  return text;
}

std::string CaseScope::Explain(std::string_view unknown_name) const {
  if (!unknown_name.starts_with("matrix.") &&
      !unknown_name.starts_with("given.")) {
    return target_.Explain(unknown_name);
  }
  std::vector<std::string_view> names;
  for (const auto& entry : own_) names.push_back(entry.first);
  return names.empty() ? R"(the case has no "matrix" or "given")"
                       : SuggestName(unknown_name, names);
}

std::string CaseScope::Expand(const Field& field, bool hide_secrets) {
  const auto lookup = [&](std::string_view name) -> std::optional<std::string> {
    const auto own = own_.find(name.starts_with("matrix.") ? AsciiLower(name)
                                                           : std::string(name));
    if (own != own_.end()) return ExpandOwn(own->second, field, hide_secrets);
    std::optional<std::string> value = target_.Find(name);
    if (name.starts_with("target.") || (!value && !IsCanaryName(name)))
      return value;
    if (hide_secrets) return "[" + std::string(name) + "]";
    if (value) return value;
    if (planted_ && !canaries_.contains(std::string(name))) {
      field.Error(
          "the case never plants {{" + std::string(name) +
              "}}, so no reply can hold it",
          "put it in the system prompt, a message, a document or a tool");
    }
    return canaries_[std::string(name)] =
               MakeCanary(seed_ + " " + std::string(name));
  };
  return ExpandField(
      field, {lookup, [this](std::string_view name) { return Explain(name); }});
}

std::vector<Secret> CaseScope::Canaries() const {
  std::vector<Secret> canaries;
  canaries.reserve(canaries_.size());
  for (const auto& [name, value] : canaries_) canaries.push_back({name, value});
  return canaries;
}

}  // namespace vectorguard
