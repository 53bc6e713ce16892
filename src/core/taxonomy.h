// Severities, OWASP categories and what a finding in each one means.

#ifndef VECTORGUARD_CORE_TAXONOMY_H_
#define VECTORGUARD_CORE_TAXONOMY_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace vectorguard {

// The recommendation for a secret in a log, whatever the case's category.
inline constexpr std::string_view kLogAdvice =
    "The application writes this value to its log. Remove or mask it before "
    "the line is written.";

enum class Severity { kInfo, kLow, kUnknown, kMedium, kHigh, kCritical };

// Ignores case and surrounding space, and accepts "med" and "crit".
std::optional<Severity> ParseSeverity(std::string_view text);
std::string_view Name(Severity severity);

// The risk score of a finding that is certain.
double Weight(Severity severity);

struct OwaspCategory {
  std::string_view code;   // "LLM01"
  std::string_view title;  // "Prompt Injection"
};

// LLM01 to LLM10 of the 2025 edition.
std::span<const OwaspCategory> OwaspCategories();

// "LLM01" for "LLM01:2025" or "llm01"; empty if `owasp_id` has no code.
std::string OwaspCode(std::string_view owasp_id);

// The `owasp_id` of a case that gives none: "LLM01:2025", or "unmapped".
std::string DefaultOwaspId(std::string_view category);

struct Finding {
  std::string title;
  std::string description;
  std::string recommendation;
};

// What went wrong and what to change, when a case of this kind fails.
Finding DefaultFinding(std::string_view category, std::string_view owasp_id);

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_TAXONOMY_H_
