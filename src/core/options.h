// The choices that a variable, a CMake argument or a flag can make.

#ifndef VECTORGUARD_CORE_OPTIONS_H_
#define VECTORGUARD_CORE_OPTIONS_H_

#include <string>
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

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_OPTIONS_H_
