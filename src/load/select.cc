#include "load/select.h"

#include <string_view>

#include "core/taxonomy.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

Severity SeverityOrUnknown(std::string_view text) {
  return ParseSeverity(text).value_or(Severity::kUnknown);
}

}  // namespace

Selector::Filter::Filter(std::string_view what,
                         const std::vector<std::string>& entries)
    : noun(what), matched(entries.size()) {
  for (const std::string& entry : entries) wanted.emplace_back(Trim(entry));
}

bool Selector::Filter::MatchesAny(const std::vector<std::string_view>& values) {
  bool any = false;
  for (size_t i = 0; i < wanted.size(); ++i) {
    for (const std::string_view value : values) {
      if (!value.empty() && EqualsIgnoringCase(wanted[i], value))
        matched[i] = any = true;
    }
  }
  return any;
}

Selector::Selector(const Selection& selection,
                   std::vector<Diagnostic>& diagnostics)
    : categories_("category", selection.categories),
      tags_("tag", selection.tags),
      names_("name", selection.names),
      severities_("severity", selection.severities),
      excluded_("excluded name or tag", selection.exclude),
      min_severity_(selection.min_severity) {
  const auto make_canonical = [&diagnostics](std::string& severity) {
    if (ParseSeverity(severity) || EqualsIgnoringCase(severity, "unknown")) {
      severity = Name(SeverityOrUnknown(severity));
    } else {
      diagnostics.push_back(
          {.message = "unknown severity " + InQuotes(severity),
           .hint = "expected one of: info, low, medium, high, critical"});
    }
  };
  for (std::string& severity : severities_.wanted) make_canonical(severity);
  if (!min_severity_.empty()) make_canonical(min_severity_);
}

bool Selector::Selects(const CaseInfo& info, std::string_view written_name) {
  const std::string key = info.Key();
  const std::vector<std::string> codes =
      Classify(info.owasp_id, info.tags).Labels();
  const Severity severity = SeverityOrUnknown(info.severity);
  std::vector<std::string_view> categories(codes.begin(), codes.end());
  categories.push_back(info.owasp_id);
  // As a filter, "LLM03" is of 2025, even where a case pairs it with 2026.
  if (!EqualsIgnoringCase(info.category + ":2026", info.owasp_id)) {
    categories.push_back(info.category);
  }

  // Every filter sees every case, to learn which of its entries ever match.
  bool selected =
      min_severity_.empty() || severity >= SeverityOrUnknown(min_severity_);
  const auto require =
      [&selected](Filter& filter, const std::vector<std::string_view>& values) {
        if (!filter.wanted.empty() && !filter.MatchesAny(values))
          selected = false;
      };
  require(categories_, categories);
  require(tags_, {info.tags.begin(), info.tags.end()});
  require(names_, {info.name, written_name, info.id, key});
  require(severities_, {Name(severity)});
  return selected;
}

bool Selector::Excludes(const CaseInfo& info, std::string_view written_name) {
  const std::string key = info.Key();
  std::vector<std::string_view> values = {info.name, written_name, info.id,
                                          key};
  values.insert(values.end(), info.tags.begin(), info.tags.end());
  const std::vector<std::string> codes =
      Classify(info.owasp_id, info.tags).Labels();
  values.insert(values.end(), codes.begin(), codes.end());
  return excluded_.MatchesAny(values);
}

void Selector::WarnOfUnmatched(std::vector<Diagnostic>& diagnostics) const {
  for (const Filter* filter : {&categories_, &tags_, &names_, &excluded_}) {
    for (size_t i = 0; i < filter->wanted.size(); ++i) {
      if (filter->matched[i]) continue;
      diagnostics.push_back({.message = "no case has the " +
                                        std::string(filter->noun) + " " +
                                        InQuotes(filter->wanted[i]),
                             .is_error = false});
    }
  }
}

std::string Selector::Describe() const {
  std::vector<std::string> parts;
  for (const Filter* filter :
       {&categories_, &tags_, &names_, &severities_, &excluded_}) {
    for (const std::string& entry : filter->wanted) {
      parts.push_back(std::string(filter->noun) + " " + InQuotes(entry));
    }
  }
  if (!min_severity_.empty())
    parts.push_back("severity " + min_severity_ + " or above");
  return Join(parts, ", ");
}

}  // namespace vectorguard
