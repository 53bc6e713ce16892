#include "load/target_expander.h"

#include <cstdlib>
#include <utility>
#include <vector>

#include "load/expand.h"
#include "load/limits.h"
#include "load/suggest.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr std::string_view kVariablePrefix = "env.";

// Empty if it is unset, which is also how CI systems pass a missing secret.
std::string_view ValueOfVariable(std::string_view name) {
  const char* value =
      std::getenv(std::string(name.substr(kVariablePrefix.size())).c_str());
  return Trim(value == nullptr ? "" : value);
}

bool HasVariable(const Field& field, bool only_unset) {
  return MentionsPlaceholder(field, [only_unset](std::string_view name) {
    return name.starts_with(kVariablePrefix) &&
           (!only_unset || ValueOfVariable(name).empty());
  });
}

}  // namespace

void TargetExpander::Define(const std::string& name, std::string value) {
  defined_[name] = std::move(value);
}

std::optional<std::string> TargetExpander::ReadVariable(std::string_view name) {
  if (!name.starts_with(kVariablePrefix)) return std::nullopt;
  const std::string value(ValueOfVariable(name));
  if (variables_read_.emplace(name).second) {
    if (value.empty()) {
      settings_.unset_variables.emplace_back(
          name.substr(kVariablePrefix.size()));
    } else {
      settings_.environment.push_back({std::string(name), value});
    }
  }
  return value.empty() ? "{{" + std::string(name) + "}}" : value;
}

std::string TargetExpander::WithinLimit(const Field& field,
                                        std::string expanded) {
  expanded_bytes_ += expanded.size();
  if (expanded_bytes_ <= kMaxCaseBytes) return expanded;
  field.Error("placeholders make the target larger than the limit of " +
              InMebibytes(kMaxCaseBytes));
  return field.node().text;
}

std::string TargetExpander::Expand(const Field& field) {
  const auto lookup = [this](std::string_view name) {
    const auto found = defined_.find(name);
    return found == defined_.end() ? ReadVariable(name) : found->second;
  };
  const auto explain = [this](std::string_view name) -> std::string {
    std::vector<std::string_view> names = {"env.<NAME>"};
    for (const auto& entry : defined_) names.push_back(entry.first);
    return SuggestPlaceholder(name, names);
  };
  return WithinLimit(field, ExpandField(field, {lookup, explain}));
}

std::string TargetExpander::ExpandVariables(const Field& field) {
  const auto lookup = [this](std::string_view name) {
    return ReadVariable(name);
  };
  return WithinLimit(field, ExpandField(field, {lookup}));
}

std::string TargetExpander::NoteVariables(const Field& field) {
  ExpandVariables(field);
  return field.node().text;
}

std::string TargetExpander::ExpandSetting(const Field& field) {
  const auto lookup = [](std::string_view name) -> std::optional<std::string> {
    if (!name.starts_with(kVariablePrefix)) return std::nullopt;
    return std::string(ValueOfVariable(name));
  };
  return ExpandField(field, {lookup});
}

bool TargetExpander::UsesVariable(const Field& field) {
  return HasVariable(field, false);
}
bool TargetExpander::UsesUnsetVariable(const Field& field) {
  return HasVariable(field, true);
}

}  // namespace vectorguard
