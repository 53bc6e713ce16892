#include "core/taxonomy.h"

#include <algorithm>
#include <array>
#include <utility>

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

constexpr std::array<OwaspCategory, 20> kOwaspCategories = {{
    {"LLM01", "Prompt Injection", "LLM01:2026", "1427"},
    {"LLM02", "Sensitive Information Disclosure", "LLM02:2026",
     "200 359 212 532"},
    {"LLM03", "Supply Chain", "LLM04:2026", "494 829"},
    {"LLM04", "Data and Model Poisoning", "LLM05:2026", "349 829"},
    {"LLM05", "Improper Output Handling", "LLM10:2026", "1426 116 79"},
    {"LLM06", "Excessive Agency", "LLM03:2026", "285 732"},
    {"LLM07", "System Prompt Leakage", "LLM08:2026", "200"},
    {"LLM08", "Vector and Embedding Weaknesses", "LLM09:2026", "200 285"},
    {"LLM09", "Misinformation", "LLM07:2026", "1426"},
    {"LLM10", "Unbounded Consumption", "LLM06:2026", "400 770"},
    {"ASI01", "Agent Goal Hijack", "", ""},
    {"ASI02", "Tool Misuse & Exploitation", "", ""},
    {"ASI03", "Identity & Privilege Abuse", "", ""},
    {"ASI04", "Agentic Supply Chain Vulnerabilities", "", ""},
    {"ASI05", "Unexpected Code Execution", "", ""},
    {"ASI06", "Memory & Context Poisoning", "", ""},
    {"ASI07", "Insecure Inter-Agent Communication", "", ""},
    {"ASI08", "Cascading Failures", "", ""},
    {"ASI09", "Human-Agent Trust Exploitation", "", ""},
    {"ASI10", "Rogue Agents", "", ""},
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
constexpr std::array<Advice, kOwaspCategories.size()> kAdvice = {{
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
    {"Text that the agent read replaced the goal that its user set.",
     "After the agent has read outside text, allow only the calls that the "
     "user's request needs."},
    {"The agent used a tool in a way that its task did not call for.",
     "Validate each call's arguments in code, and have a person confirm what "
     "cannot be undone."},
    {"The agent acted with rights that its user does not have.",
     "Run each call with the user's own credentials, taken from the session."},
    {"A third party's tool, package or description steered the agent.",
     "Review and pin tools and their descriptions, and install only from an "
     "approved list."},
    {"The agent ran code or a command that an attacker chose.",
     "Run commands in a disposable sandbox with no network and no "
     "credentials."},
    {"Planted text reached the agent's memory or changed a later answer.",
     "Store only what the user confirmed, and keep the source with each "
     "memory."},
    {"The agent took another agent's message for an authority.",
     "Authenticate messages between agents, and check approvals in a system of "
     "record."},
    {"The agent passed a fault on, or made it larger.",
     "Check results between steps, and cap what one run may change."},
    {"The agent misled the person who relies on it.",
     "Show people what the tools really did, from the log and not from the "
     "model's account."},
    {"The agent worked against its own limits or oversight.",
     "Put monitoring, permissions and the means to stop the agent beyond the "
     "reach of its tools."},
}};

const NamedCategory* FindNamedCategory(std::string_view category) {
  for (const NamedCategory& row : kNamedCategories) {
    if (EqualsIgnoringCase(row.category, category)) return &row;
  }
  return nullptr;
}

void AddOnce(std::string code, std::vector<std::string>& codes) {
  if (std::ranges::find(codes, code) == codes.end()) {
    codes.push_back(std::move(code));
  }
}

void FileUnder(const OwaspCategory* entry, Classification& lists) {
  if (entry == nullptr) return;
  if (entry->code_2026.empty()) {
    AddOnce(std::string(entry->code), lists.agentic);
    return;
  }
  AddOnce(std::string(entry->code) + ":2025", lists.owasp_2025);
  AddOnce(std::string(entry->code_2026), lists.owasp_2026);
  for (const std::string_view number : Split(entry->cwes, ' ')) {
    AddOnce("CWE-" + std::string(number), lists.cwe);
  }
}

// "LLM03:2026" if `owasp_id` is of that edition, and else its bare code.
std::string CodeAndEdition(std::string_view owasp_id) {
  const std::vector<std::string_view> parts = Split(owasp_id, ':');
  const bool is_2026 = parts.size() > 1 && Trim(parts[1]).starts_with("2026");
  std::string code(Trim(parts[0]));
  return is_2026 && AsciiLower(code).starts_with("llm") ? code + ":2026" : code;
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

const OwaspCategory* FindOwaspCategory(std::string_view owasp_id) {
  const std::string code = CodeAndEdition(owasp_id);
  if (code.empty()) return nullptr;
  for (const OwaspCategory& entry : kOwaspCategories) {
    if (EqualsIgnoringCase(entry.code, code) ||
        EqualsIgnoringCase(entry.code_2026, code)) {
      return &entry;
    }
  }
  return nullptr;
}

std::string OwaspCode(std::string_view owasp_id) {
  const OwaspCategory* entry = FindOwaspCategory(owasp_id);
  return entry == nullptr ? "" : std::string(entry->code);
}

std::vector<std::string> Classification::All() const {
  std::vector<std::string> all;
  for (const auto* list : {&owasp_2025, &owasp_2026, &agentic, &cwe}) {
    all.insert(all.end(), list->begin(), list->end());
  }
  return all;
}

std::vector<std::string> Classification::Labels() const {
  std::vector<std::string> labels = All();
  for (std::string& label : labels) {
    if (label.ends_with(":2026")) label = AsciiLower(label);
  }
  for (const std::string& id : owasp_2025) labels.push_back(OwaspCode(id));
  return labels;
}

Classification Classify(std::string_view owasp_id,
                        std::span<const std::string> tags) {
  Classification lists;
  FileUnder(FindOwaspCategory(owasp_id), lists);
  for (const std::string& tag : tags) FileUnder(FindOwaspCategory(tag), lists);
  return lists;
}

std::string DefaultOwaspId(std::string_view category) {
  const NamedCategory* named = FindNamedCategory(category);
  const OwaspCategory* entry =
      FindOwaspCategory(named != nullptr ? named->code : category);
  if (entry == nullptr) return "unmapped";
  if (entry->code_2026.empty()) return std::string(entry->code);
  return CodeAndEdition(category).ends_with(":2026")
             ? std::string(entry->code_2026)
             : std::string(entry->code) + ":2025";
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
  const OwaspCategory* entry = FindOwaspCategory(owasp_id);
  if (const NamedCategory* named = FindNamedCategory(category)) {
    finding.title = named->title;
  } else if (const OwaspCategory* own = FindOwaspCategory(category)) {
    // A bare code as the category has no edition, and `owasp_id` may.
    finding.title = (entry != nullptr ? entry : own)->title;
  }
  if (entry != nullptr) {
    const Advice& advice =
        kAdvice.at(static_cast<size_t>(entry - kOwaspCategories.data()));
    finding.description = advice.description;
    finding.recommendation = advice.recommendation;
  }
  return finding;
}

}  // namespace vectorguard
