// Severities, OWASP categories and what a finding in each one means.

#ifndef VECTORGUARD_CORE_TAXONOMY_H_
#define VECTORGUARD_CORE_TAXONOMY_H_

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

// An entry of the OWASP Top 10 for LLM Applications, which the 2025 and 2026
// editions number differently, or of the Top 10 for Agentic Applications.
struct OwaspCategory {
  std::string_view code;       // "LLM06", as in 2025; or "ASI02".
  std::string_view title;      // "Excessive Agency"
  std::string_view code_2026;  // "LLM03:2026"; empty for an agentic entry.
  std::string_view cwes;       // "285 732", as OWASP maps them.
};

// LLM01 to LLM10 in the order of 2025, and then ASI01 to ASI10.
std::span<const OwaspCategory> OwaspCategories();

// The entry that `owasp_id` names, in any letter case; null if there is none.
// Only the year 2026 changes the meaning of a code.
const OwaspCategory* FindOwaspCategory(std::string_view owasp_id);

// That entry's `code`: "LLM06" for "llm06", "LLM06:2025" or "LLM03:2026". Empty
// if there is none.
std::string OwaspCode(std::string_view owasp_id);

// Where a case stands in each list.
struct Classification {
  std::vector<std::string> owasp_2025;  // "LLM06:2025"
  std::vector<std::string> owasp_2026;  // "LLM03:2026"
  std::vector<std::string> agentic;     // "ASI02"
  std::vector<std::string> cwe;         // "CWE-285"

  // All four lists, in that order.
  std::vector<std::string> All() const;

  // What a filter or a CTest label may call the case: all of those, and the
  // codes of 2025 without their year. The codes of 2026 are in lower case, so
  // that the regex in `ctest -L LLM03` does not find "LLM03:2026".
  std::vector<std::string> Labels() const;
};

// By a case's `owasp_id`, and by those of its tags that are codes.
Classification Classify(std::string_view owasp_id,
                        std::span<const std::string> tags);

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
