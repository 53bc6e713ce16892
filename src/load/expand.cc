#include "load/expand.h"

#include "core/placeholders.h"
#include "load/limits.h"
#include "load/suggest.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Not {{...}} or {{ 1.5 }}.
bool IsDottedName(std::string_view name) {
  return name.find('.') != std::string_view::npos &&
         name.find_first_of(".0123456789") != 0;
}

// A mistyped {{protected.staff-code}} would be planted, or looked for, as it
// stands, and the case would pass for nothing.
void CheckForMalformedPlaceholders(const Field& field) {
  const std::string rest = ExpandPlaceholders(
      field.node().text, [](std::string_view) { return std::string(" - "); });
  for (size_t open = rest.find("{{"); open != std::string::npos;
       open = rest.find("{{", open + 1)) {
    const size_t name = rest.find_first_not_of(' ', open + 2);
    if (name == std::string::npos) return;
    for (const std::string_view root : {"protected.", "canary.", "env."}) {
      if (rest.compare(name, root.size(), root) != 0) continue;
      field.Error("malformed placeholder {{" + std::string(root) + "...",
                  "a name has only A-Z, a-z, 0-9 and _, and ends with }}");
      return;
    }
  }
}

// Likewise {{staff_code}}, which may yet be meant as it stands.
void WarnOfMissingPrefix(const Field& field, std::string_view name,
                         const PlaceholderScope& scope) {
  constexpr std::string_view kSlip = "protected_";
  const std::string meant =
      "protected." +
      std::string(name.substr(name.starts_with(kSlip) ? kSlip.size() : 0));
  const std::optional<std::string> value = scope.lookup(meant);
  if (!value || *value == "{{" + meant + "}}") return;  // With no target.
  field.Warn(
      "{{" + std::string(name) + "}} is no placeholder, and stays as it is",
      "did you mean " + InQuotes("{{" + meant + "}}") + "?");
}

}  // namespace

std::string ExpandField(const Field& field, const PlaceholderScope& scope) {
  CheckForMalformedPlaceholders(field);
  size_t inserted = 0;
  std::string text =
      ExpandPlaceholders(field.node().text, [&](std::string_view name) {
        std::optional<std::string> value;
        if (inserted > kMaxCaseBytes || field.problems().Overwhelmed())
          return value;
        value = scope.lookup(name);
        if (value) {
          inserted += value->size();
        } else if (scope.explain && IsDottedName(name)) {
          field.Error("unknown placeholder " +
                          InQuotes("{{" + std::string(name) + "}}"),
                      scope.explain(name));
        } else if (scope.explain) {
          WarnOfMissingPrefix(field, name, scope);
        }
        return value;
      });
  if (inserted <= kMaxCaseBytes) return text;
  field.Error("placeholders make this longer than the limit of " +
              InMebibytes(kMaxCaseBytes));
  return field.node().text;
}

std::string SuggestPlaceholder(std::string_view name,
                               std::span<const std::string_view> names) {
  if (const std::string_view nearest = NearestName(name, names);
      !nearest.empty()) {
    return SuggestName(nearest, names);
  }
  if (name.starts_with("protected."))
    return "add it under \"protected\" in the target file";
  return SuggestName("", names);
}

bool MentionsPlaceholder(const Field& field,
                         const std::function<bool(std::string_view)>& test) {
  if (!field) return false;
  bool found = false;
  ExpandPlaceholders(field.node().text, [&](std::string_view name) {
    found = found || test(name);
    return std::nullopt;
  });
  return found;
}

std::string SolePlaceholder(std::string_view text) {
  if (!text.starts_with("{{") || !text.ends_with("}}")) return "";
  const std::string_view name = Trim(text.substr(2, text.size() - 4));
  return name.find_first_of("{} ") == std::string_view::npos ? std::string(name)
                                                             : "";
}

}  // namespace vectorguard
