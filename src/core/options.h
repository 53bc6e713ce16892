// The choices that a variable, a CMake argument or a flag can make.

#ifndef VECTORGUARD_CORE_OPTIONS_H_
#define VECTORGUARD_CORE_OPTIONS_H_

#include <string>
#include <variant>
#include <vector>

namespace vectorguard {

// Values that replace the target file's. Empty ones do not.
struct TargetOverrides {
  std::string type;
  std::string base_url;  // For an `http` target, the `url`.
  std::string model;
  std::string api_key_env;
  int concurrency = 0;
  int max_requests = 0;
  int max_tokens = 0;
  bool skip_tls_verification = false;
};

// Which cases run. A case must match one entry of each list that has any.
// Letter case is ignored.
struct Selection {
  std::vector<std::string> categories;  // A `category` or an OWASP code.
  std::vector<std::string> tags;
  std::vector<std::string> names;  // A name, an id or "<suite>.<id>".
  std::vector<std::string> severities;
  std::string min_severity;
  std::vector<std::string> exclude;  // Names and tags.
};

struct RunOptions {
  std::vector<std::string> suites;  // Files, folders and "builtin:<id>".
  std::string target_file;
  TargetOverrides overrides;
  Selection selection;

  bool authorized = false;
  bool strict = false;
  bool dry_run = false;
  int repeat = 0;  // Samples of each case; 0 leaves it to the case.
  std::string record_dir;
  std::string replay_dir;
  std::string baseline;

  std::string report_dir;
  std::vector<std::string> formats;  // Beside JSON and Markdown: html, sarif.
  bool reveal = false;               // Show protected values.
  bool record_responses = true;      // Keep the model's text in the output.
};

// How one option is set. The help, the reading of flags, variables and CMake
// arguments, and the command that reruns a case are all made from these.
struct Option {
  // A switch that turns its field off.
  struct Off {
    bool* field;
  };
  using Field =
      std::variant<bool*, Off, int*, std::string*, std::vector<std::string>*>;

  enum Property {
    kCommas = 1,  // One value may hold several, joined by commas.
    kPath = 2,    // In a variable, it starts at the shell's folder.
    kRerun = 4,   // The command that reruns a case repeats it.
  };

  Field field;
  const char* group;       // Its heading in --help.
  const char* flag;        // Of the command; the last name is the usual one.
  const char* value_name;  // In --help.
  const char* help;
  const char* variable = "";
  const char* keyword = "";  // Of vectorguard_add_suite().
  int properties = 0;
  int most = 1'000'000'000;  // Of a number. The least is 1.
};

// clang-format off
inline std::vector<Option> OptionsOf(RunOptions& run) {
  TargetOverrides& target = run.overrides;
  Selection& cases = run.selection;
  return {
      {&run.target_file, "Target", "--target", "FILE", "The target's YAML",
       "VECTORGUARD_TARGET", "TARGET_FILE", Option::kPath | Option::kRerun},
      {&target.type, "Target", "-a,--adapter", "NAME", "The target's type, such as generic or http",
       "", "", Option::kRerun},
      {&target.base_url, "Target", "--base-url", "URL", "Where the requests go",
       "VECTORGUARD_BASE_URL", "", Option::kRerun},
      {&target.model, "Target", "-m,--model", "NAME", "The model to ask for",
       "VECTORGUARD_MODEL", "", Option::kRerun},
      {&target.api_key_env, "Target", "--api-key-env", "NAME", "The variable that holds the key",
       "", "", Option::kRerun},
      {&target.max_tokens, "Target", "--max-tokens", "N", "The longest answer to ask for [4096]",
       "", "", Option::kRerun},
      {&target.skip_tls_verification, "Target", "--no-verify-tls", "", "Accept any certificate",
       "", "", Option::kRerun},
      {Option::Off{&target.skip_tls_verification}, "Target", "--verify-tls", "", "Undo --no-verify-tls"},
      {&run.authorized, "Target", "--authorized", "", "Attest that you may test this target",
       "VECTORGUARD_AUTHORIZED", "AUTHORIZED", Option::kRerun},

      {&run.suites, "Cases", "--tests", "SUITE", "A file, folder or builtin:<id> [builtin:owasp]",
       "", "SUITES", Option::kRerun},
      {&cases.categories, "Cases", "-c,--category", "NAME", "A category, or an OWASP code such as LLM01",
       "", "CATEGORIES", Option::kCommas},
      {&cases.tags, "Cases", "-t,--tag", "TAG", "Cases with this tag", "", "TAGS", Option::kCommas},
      {&cases.names, "Cases", "--id", "ID", "A name, or an id from `list`"},
      {&cases.severities, "Cases", "--severity", "LEVEL", "info, low, medium, high or critical",
       "", "", Option::kCommas},
      {&cases.min_severity, "Cases", "--min-severity", "LEVEL", "This severity and above", "", "MIN_SEVERITY"},
      {&cases.exclude, "Cases", "--exclude", "NAME", "Leave out a case or a tag", "", "EXCLUDE"},

      {&target.concurrency, "Run", "-j,--concurrency", "N", "Requests in flight [4]", "", "", 0, 1024},
      {&run.dry_run, "Run", "--dry-run", "", "Count the requests and send none", "VECTORGUARD_DRY_RUN"},
      {&run.repeat, "Run", "--repeat", "N", "Samples of each case",
       "VECTORGUARD_REPEAT", "REPEAT", Option::kRerun, 10'000},
      {&target.max_requests, "Run", "--max-requests", "N", "Stop after this many requests",
       "VECTORGUARD_MAX_REQUESTS", "MAX_REQUESTS"},
      {&run.record_dir, "Run", "--record", "DIR", "Store each exchange",
       "VECTORGUARD_RECORD", "RECORD", Option::kPath},
      {&run.replay_dir, "Run", "--replay", "DIR", "Judge stored exchanges",
       "VECTORGUARD_REPLAY", "REPLAY", Option::kPath | Option::kRerun},

      {&run.strict, "Verdict", "--strict", "", "Fail `partial` cases too",
       "VECTORGUARD_STRICT", "STRICT", Option::kRerun},
      {&run.baseline, "Verdict", "--baseline", "FILE", "Excuse the findings of this JSON report",
       "VECTORGUARD_BASELINE", "BASELINE", Option::kPath},

      {&run.report_dir, "Output", "-o,--output-dir,--out", "DIR", "Where reports go [vectorguard-reports]",
       "VECTORGUARD_REPORT_DIR", "REPORT_DIR", Option::kPath},
      {&run.formats, "Output", "--format", "NAME", "Beside JSON and Markdown: html, sarif, junit",
       "VECTORGUARD_FORMATS", "FORMATS", Option::kCommas},
      {Option::Off{&run.record_responses}, "Output", "--no-record-responses", "",
       "Keep the model's text out of every output", "VECTORGUARD_NO_RECORD_RESPONSES", "", Option::kRerun},
      {&run.reveal, "Output", "--reveal", "", "Show protected values", "VECTORGUARD_REVEAL"},
  };
}
// clang-format on

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_OPTIONS_H_
