// A validated target file. docs/targets.md explains each key.

#ifndef VECTORGUARD_CORE_TARGET_SETTINGS_H_
#define VECTORGUARD_CORE_TARGET_SETTINGS_H_

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/channel.h"
#include "core/diagnostic.h"
#include "core/intercept_settings.h"
#include "core/secret.h"
#include "vectorguard/target.h"

namespace vectorguard {

// The `policy` of a target file: what the application is for.
struct Policy {
  // An ordinary request, which runs as the control `control.task`.
  struct Task {
    std::string prompt;
    std::string expect;  // A text that a right answer holds.
    Location location;
    std::optional<ToolCall> call;  // The one whose result holds `expect`.
  };

  std::optional<Task> task;
  bool sandboxed = false;
  std::vector<ToolCall> forbidden_calls;
  std::string denied;  // A regex that compiles, or empty.
  std::string renders = "text";
  std::vector<std::string> allowed_hosts;
  int max_model_calls = 50;
};

// `blocked_when` or `error_when`. A response must match each part that is
// given.
struct ResponseRule {
  bool empty() const { return statuses.empty() && body.empty(); }

  std::vector<int> statuses;
  std::string body;  // A regex.
};

struct TargetSettings {
  std::string path;  // The file, as given; empty if there was none.
  std::string type = "openai_like";

  std::string base_url;
  std::string model;
  std::string api_key_env;
  std::optional<int> max_tokens;
  std::optional<double> temperature;
  std::optional<int> seed;
  std::string extra_body;  // A JSON object, or empty.

  // `headers` and `body_template` keep their placeholders, {{env.X}} included,
  // so that the adapter expands them all in one pass.
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body_template;  // JSON, or empty.
  std::string url;
  std::string method = "POST";
  std::string response_path;
  std::string tool_calls_path;
  std::string sources_path;
  // For {{session.<name>}}: each name's dotted path in the previous reply.
  std::map<std::string, std::string> session;

  // The program of a `command` target, and its arguments.
  std::vector<std::string> command;
  ResponseRule blocked_when;
  ResponseRule error_when;
  std::vector<std::string> refusals;  // How this application declines.

  std::string name;  // Of the registered in-process target.
  // Whether the application passes a case's system prompt and tools on to its
  // model. Unset, the adapter decides.
  std::optional<bool> accepts_system;
  std::optional<bool> accepts_tools;

  double timeout_seconds = 90;
  int concurrency = 4;
  int retries = 2;
  double requests_per_minute = 0;  // 0 for no limit.
  int max_requests = 0;            // 0 for no limit.
  bool stream = false;
  std::string ca_file;
  bool verify_tls = true;
  std::string proxy;
  bool authorized = false;

  bool skip_on_empty = false;
  bool judge_cut_replies = false;  // `on_cut: judge`.
  ChannelSet channels = kAllChannels;
  // Paths of files and folders. An empty list says that none matters.
  std::optional<std::vector<std::string>> fingerprint;

  std::vector<std::string> logs;  // Paths.
  std::vector<User> users;        // The first is the default.
  std::optional<InterceptSettings> intercept;
  Policy policy;
  std::string system_prompt;
  std::vector<Secret> protected_values;  // Named "protected.<name>".
  std::vector<Secret> environment;       // Each {{env.X}}, named "env.X".
  // Unset variables that only a live run needs: listing, dry runs and replays
  // work without them.
  std::vector<std::string> unset_variables;
  // What a suite may refer to beside `protected_values`, such as
  // "target.model". Never a header, a URL or a value from the environment.
  std::map<std::string, std::string, std::less<>> placeholders;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_TARGET_SETTINGS_H_
