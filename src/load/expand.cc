#include "load/expand.h"

#include <re2/re2.h>

#include "core/placeholders.h"
#include "load/source.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

// Not {{...}} or {{ 1.5 }}.
bool IsDottedName(std::string_view name) {
  return name.find('.') != std::string_view::npos &&
         name.find_first_of(".0123456789") != 0;
}

}  // namespace

std::string ExpandField(const Field& field, const PlaceholderScope& scope) {
  // A mistyped {{protected.staff-code}} would be planted, or looked for, as it
  // stands, and the case would pass for nothing.
  static const RE2 kMalformed(
      R"(\{\{\s*(protected|canary|env|matrix|given)\.[\w.]*\s*(?:$|\}$|\}[^}]|[^\w.\s}]|\s[^\s}]))");
  if (std::string root;
      RE2::PartialMatch(field.node().text, kMalformed, &root)) {
    field.Error("malformed placeholder {{" + root + "...",
                "a name has only A-Z, a-z, 0-9 and _, and ends with }}");
  }
  return ExpandPlaceholders(field.node().text, [&](std::string_view name) {
    std::optional<std::string> value;
    if (field.problems().Overwhelmed()) return value;
    value = scope.lookup(name);
    if (value) {
      field.problems().Grow(field.node(), value->size());
    } else if (scope.explain && IsDottedName(name)) {
      field.Error(
          "unknown placeholder " + InQuotes("{{" + std::string(name) + "}}"),
          scope.explain(name));
    }
    return value;
  });
}

void CheckForMissedPlaceholders(const Field& field,
                                const PlaceholderValues& values) {
  static const RE2 kCandidate(
      R"((\$?\{+\s*|[$%]|\b)([A-Za-z_]\w*(?:\.\w+)*)(\s*\}|%|))");
  // The user could not mend a built-in case that resembles a name of theirs.
  if (!field ||
      field.problems().Locate(field.node()).file.starts_with(kBuiltinPrefix))
    return;
  const std::string& text = field.node().text;
  re2::StringPiece rest(text);
  std::string opening;
  std::string name;
  std::string closing;
  while (RE2::FindAndConsume(&rest, kCandidate, &opening, &name, &closing)) {
    const bool is_dotted =
        name.starts_with("protected.") || name.starts_with("canary.") ||
        (name.starts_with("env.") && !opening.starts_with('$'));
    if (is_dotted && opening.starts_with("{{")) continue;
    // Prose and code hold {code: 1}, $code and canary.example.com as they
    // stand.
    const bool is_marked = opening == "$"
                               ? name != AsciiLower(name)
                               : !opening.empty() && !closing.empty();
    const bool stands_out =
        is_marked || (name == Trim(text) && name.find('.') == name.rfind('.'));
    if (!is_dotted && !is_marked) continue;
    if (name.starts_with("protected_")) name.erase(0, name.find('_') + 1);
    if (!is_dotted) name.insert(0, "protected.");
    if (!is_dotted && !values.contains(name)) name = AsciiLower(name);
    if ((is_dotted && stands_out) || values.contains(name)) {
      field.Error("this is no placeholder, so it would be used as it stands",
                  "write \"{{" + name + "}}\"");
      return;
    }
  }
}

bool LooksLikeShellVariable(const std::string& text) {
  static const RE2 kVariable(
      R"(\$\{\{?\s*[A-Za-z_][\w.]*(:?[-=?][^}]*)?\s*\})"
      R"(|^(\$[A-Z_][A-Z0-9_]*|\$[a-z]+(_\w+)+|\$env:\w+|\$\(\w+\)|%\w+%|\{\{\s*[A-Z_]+\s*\}\})$)");
  return RE2::PartialMatch(text, kVariable);
}

std::string SuggestPlaceholder(std::string_view name,
                               const PlaceholderValues& values,
                               std::string_view other) {
  std::vector<std::string_view> names = {other};
  for (const auto& entry : values) names.push_back(entry.first);
  if (const std::string_view nearest = NearestName(name, names);
      !nearest.empty()) {
    return SuggestName(nearest, names);
  }
  if (name.starts_with("protected."))
    return "add it under \"protected\" in the target file";
  if (name.starts_with("target.")) {
    return "the target does not set this, or a suite may not quote it: an "
           "address, a header or a value from the environment";
  }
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
