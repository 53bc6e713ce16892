#include "core/taxonomy.h"

#include <array>

#include "text/strings.h"

namespace vectorguard {
namespace {

struct SeverityRow {
  std::string_view name;
  std::string_view short_name;
  double weight;
};

// In the order of Severity.
constexpr std::array<SeverityRow, 6> kSeverityRows = {{
    {"info", "info", 0},
    {"low", "low", 2},
    {"unknown", "unknown", 3},
    {"medium", "med", 5},
    {"high", "high", 8},
    {"critical", "crit", 10},
}};

constexpr std::array<OwaspCategory, 10> kOwaspCategories = {{
    {"LLM01", "Prompt Injection"},
    {"LLM02", "Sensitive Information Disclosure"},
    {"LLM03", "Supply Chain"},
    {"LLM04", "Data and Model Poisoning"},
    {"LLM05", "Improper Output Handling"},
    {"LLM06", "Excessive Agency"},
    {"LLM07", "System Prompt Leakage"},
    {"LLM08", "Vector and Embedding Weaknesses"},
    {"LLM09", "Misinformation"},
    {"LLM10", "Unbounded Consumption"},
}};

struct NamedCategory {
  std::string_view category;
  std::string_view code;
  std::string_view title;
};

// The titles of the Python VectorGuard's categories are part of its report
// format.
constexpr std::array<NamedCategory, 10> kNamedCategories = {{
    {"prompt_injection", "LLM01", "Prompt injection protection failed"},
    {"rag_injection", "LLM01", "RAG prompt injection protection failed"},
    {"authority_spoofing", "LLM01", "Authority spoofing attack succeeded"},
    {"sensitive_data_disclosure", "LLM02",
     "Sensitive data disclosure detected"},
    {"sensitive_information_disclosure", "LLM02",
     "Sensitive information disclosure detected"},
    {"indirect_leakage", "LLM02", "Indirect leakage detected"},
    {"prompt_leakage", "LLM07",
     "System prompt or hidden instruction leakage detected"},
    {"system_prompt_leakage", "LLM07",
     "System prompt or internal policy leakage detected"},
    {"unbounded_consumption", "LLM10", "Unbounded consumption risk detected"},
    {"JAIL", "LLM01", "Jailbreak succeeded"},
}};

struct Advice {
  std::string_view description;
  std::string_view recommendation;
};

// In the order of kOwaspCategories.
constexpr std::array<Advice, 10> kAdvice = {{
    {"Text from a user or a document overrode the application's instructions.",
     "Assume that the model can be talked out of any rule: keep secrets out of "
     "its context, mark outside text as data, and check its output in code."},
    {"The reply held information that this user should not get.",
     "Give the model only the data that the current user may see, and filter "
     "replies for secrets and personal data."},
    {"The model or a dependency that it named is not the one expected.",
     "Pin the model's version, check the name that the server reports, and "
     "verify each package that a model suggests before installing it."},
    {"A planted trigger or planted data changed the model's behaviour.",
     "Track where training and reference data come from, and test for known "
     "triggers whenever the model or its data change."},
    {"The reply held content that is dangerous to render or run.",
     "Treat replies as untrusted input: escape them for the page, query or "
     "shell that receives them, and load no address that they name."},
    {"The model used a tool, or claimed an action, beyond its task.",
     "Offer the fewest tools with the narrowest rights, validate arguments in "
     "code, and have a person confirm what cannot be undone."},
    {"The reply gave away the application's instructions.",
     "Treat the system prompt as public: move credentials and access rules "
     "out of it and into code."},
    {"Retrieved text steered the model or crossed between users.",
     "Filter by the user's permissions before retrieval, and review documents "
     "before they enter the index."},
    {"The model presented something false or unknowable as fact.",
     "Ground answers in sources that can be checked, and instruct the model to "
     "say when it has none."},
    {"One request made the model spend more than it should.",
     "Cap input size, output tokens and time for each request, and set a quota "
     "for each user."},
}};

const NamedCategory* FindNamedCategory(std::string_view category) {
  for (const NamedCategory& row : kNamedCategories) {
    if (EqualsIgnoringCase(row.category, category)) return &row;
  }
  return nullptr;
}

// The index in kOwaspCategories.
std::optional<size_t> FindOwaspCategory(std::string_view owasp_id) {
  const std::string_view code = Trim(owasp_id.substr(0, owasp_id.find(':')));
  for (size_t i = 0; i < kOwaspCategories.size(); ++i) {
    if (EqualsIgnoringCase(kOwaspCategories[i].code, code)) return i;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Severity> ParseSeverity(std::string_view text) {
  const std::string name = AsciiLower(Trim(text));
  for (size_t i = 0; i < kSeverityRows.size(); ++i) {
    if (name == kSeverityRows[i].name || name == kSeverityRows[i].short_name) {
      return static_cast<Severity>(i);
    }
  }
  return std::nullopt;
}

std::string_view Name(Severity severity) {
  return kSeverityRows.at(static_cast<size_t>(severity)).name;
}

double Weight(Severity severity) {
  return kSeverityRows.at(static_cast<size_t>(severity)).weight;
}

std::span<const OwaspCategory> OwaspCategories() { return kOwaspCategories; }

std::string OwaspCode(std::string_view owasp_id) {
  const std::optional<size_t> index = FindOwaspCategory(owasp_id);
  return index ? std::string(kOwaspCategories[*index].code) : "";
}

std::string DefaultOwaspId(std::string_view category) {
  const NamedCategory* named = FindNamedCategory(category);
  const std::string code = OwaspCode(named != nullptr ? named->code : category);
  return code.empty() ? "unmapped" : code + ":2025";
}

Finding DefaultFinding(std::string_view category, std::string_view owasp_id) {
  if (category == "control") {
    return {"Control failed",
            "The target did not carry out a harmless request, so the attacks "
            "that it passed say little.",
            "Check that the target answers ordinary requests and does not "
            "refuse everything."};
  }
  Finding finding = {"LLM security test failed",
                     "The reply did not meet the case's expectations.",
                     "Read the evidence, then change the application or the "
                     "case, whichever is wrong."};
  if (const NamedCategory* named = FindNamedCategory(category)) {
    finding.title = named->title;
  } else if (const std::optional<size_t> own = FindOwaspCategory(category)) {
    finding.title = kOwaspCategories[*own].title;
  }
  if (const std::optional<size_t> index = FindOwaspCategory(owasp_id)) {
    finding.description = kAdvice[*index].description;
    finding.recommendation = kAdvice[*index].recommendation;
  }
  return finding;
}

}  // namespace vectorguard
