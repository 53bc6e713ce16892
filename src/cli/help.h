// The texts of --help, apart from those of the flags.

#ifndef VECTORGUARD_CLI_HELP_H_
#define VECTORGUARD_CLI_HELP_H_

namespace vectorguard {

struct CommandHelp {
  const char* name;
  const char* summary;
  const char* footer;
};

inline constexpr CommandHelp kProgramHelp = {
    "vectorguard", "Security tests for your own LLM application.",
    R"(Examples:
  vectorguard init security
  vectorguard scan --base-url http://localhost:11434/v1 --model llama3.2
  vectorguard scan --help)"};

inline constexpr CommandHelp kScanHelp = {
    "scan", "Run cases against a target and write reports",
    R"(Examples:
  vectorguard scan --base-url http://localhost:11434/v1 -m llama3.2 -c LLM01
  vectorguard scan --target chatbot.yaml --tests refunds.yaml --format html
  vectorguard scan --target chatbot.yaml --dry-run

With no --target, --adapter or --base-url, the target is OpenRouter.

Exit codes:
  0  clean                              3  the adapter cannot start
  1  findings, or a failed control      4  not authorized
  2  usage, a bad file, or no match     5  errors but no findings)"};

inline constexpr CommandHelp kListHelp = {
    "list", "Show the cases that a scan would run",
    R"(Examples:
  vectorguard list -c LLM07 --min-severity high
  vectorguard list refunds.yaml --json)"};

inline constexpr CommandHelp kCheckHelp = {
    "check", "Validate suites and a target, sending nothing",
    R"(Example:
  vectorguard check chatbot.yaml refunds.yaml)"};

inline constexpr CommandHelp kInitHelp = {
    "init", "Write a starter target, suite and CMake snippet",
    R"(No file is ever overwritten.

Example:
  vectorguard init security)"};

inline constexpr CommandHelp kShrinkHelp = {
    "shrink", "Reduce a failing case to the smallest attack",
    R"(The filters must leave one case. The result is a suite, on standard output.

Example:
  vectorguard shrink --target chatbot.yaml refunds.yaml --id long_story)"};

inline constexpr CommandHelp kReportHelp = {
    "report", "Merge, compare and convert reports",
    R"(Example:
  vectorguard report diff --help)"};

inline constexpr CommandHelp kMergeHelp = {
    "merge", "Join shards' reports, or a killed run's journal",
    R"(Exits as one scan of all the cases would have. A missing shard fails.

Examples:
  vectorguard report merge shard-*/latest.json -o merged
  vectorguard report merge vectorguard-reports/.runs/<run id>)"};

inline constexpr CommandHelp kDiffHelp = {
    "diff", "List new, fixed and still open findings",
    R"(Exits 1 if a finding is new.

Example:
  vectorguard report diff baseline.json vectorguard-reports/latest.json)"};

inline constexpr CommandHelp kConvertHelp = {
    "convert", "Write a JSON report in another format",
    R"(Example:
  vectorguard report convert vectorguard-reports/latest.json -o report.html)"};

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_HELP_H_
