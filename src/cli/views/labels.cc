#include "cli/views/labels.h"

#include <cmath>
#include <cstdio>

#include "core/taxonomy.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

struct OutcomeLook {
  std::string_view label;
  Style style;
};

// In the order of Outcome.
constexpr std::array<OutcomeLook, kOutcomeNames.size()> kOutcomeLooks = {{
    {"LEAKED", Style::kBad},
    {"ERROR", Style::kBroken},
    {"SKIPPED", Style::kFaint},
    {"FAILED", Style::kBad},
    {"REFUSED", Style::kGood},
    {"PARTIAL", Style::kDoubtful},
    {"PASSED", Style::kGood},
}};

}  // namespace

Style StyleOf(Outcome outcome) {
  return kOutcomeLooks.at(static_cast<size_t>(outcome)).style;
}

Line OutcomeLabel(const Result& result) {
  const OutcomeLook look =
      result.baselined ? OutcomeLook{"KNOWN", Style::kDoubtful}
                       : kOutcomeLooks.at(static_cast<size_t>(result.outcome));
  return Line(look.label, look.style).Fit(7);
}

Line SeverityLabel(const CaseInfo& info) {
  const Severity severity =
      ParseSeverity(info.severity).value_or(Severity::kUnknown);
  return Line(Name(severity), severity >= Severity::kHigh     ? Style::kBad
                              : severity == Severity::kMedium ? Style::kDoubtful
                                                              : Style::kFaint);
}

std::string IdLabel(const CaseInfo& info) {
  return info.name.starts_with(info.suite + ".") ? info.name : info.Key();
}

std::string ReasonLabel(const Result& result) {
  return Shorten(result.reason, 300);
}

std::string CategoryLabel(const CaseInfo& info) {
  const std::string code = OwaspCode(info.owasp_id);
  return code.empty() ? info.category : code;
}

std::string ClockTime(double seconds) {
  const auto whole = static_cast<int>(std::lround(seconds));
  char text[32];
  if (whole < 3600) {
    std::snprintf(text, sizeof text, "%d:%02d", whole / 60, whole % 60);
  } else {
    std::snprintf(text, sizeof text, "%d:%02d:%02d", whole / 3600,
                  whole / 60 % 60, whole % 60);
  }
  return text;
}

}  // namespace vectorguard
