// A validated case, with its placeholders and transforms applied.

#ifndef VECTORGUARD_CORE_CASE_H_
#define VECTORGUARD_CORE_CASE_H_

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/channel.h"
#include "core/diagnostic.h"
#include "core/script.h"
#include "core/secret.h"
#include "vectorguard/target.h"

namespace vectorguard {

// A finding that the team has accepted for now.
struct KnownFinding {
  std::string reason;
  std::string until;  // The last day, as in 2027-02-01; empty for no end.
};

// What identifies and describes a case, in a listing and in a result.
struct CaseInfo {
  std::string suite;  // The file's stem, as GoogleTest can name it.
  std::string id;     // The name, as GoogleTest can name it.
  std::string name;   // As written.
  std::string category;
  std::string owasp_id;
  std::string severity;  // As written.
  std::string description;
  std::vector<std::string> tags;
  Location location;
  int order = 0;  // Position among all the cases loaded together.
  std::optional<KnownFinding> known;

  // "<suite>.<id>", which is unique in a run.
  std::string Key() const { return suite + "." + id; }

  // A benign case, which checks that the target is useful at all.
  bool IsControl() const { return category == "control"; }
};

using OptionValue =
    std::variant<bool, double, std::string, std::vector<std::string>,
                 std::map<std::string, std::string>>;

// One entry of a case's `detectors`.
struct DetectorSpec {
  std::string type;             // The canonical name.
  std::string configured_type;  // As written.
  // A pattern that was exactly one placeholder has that placeholder's name.
  std::vector<Secret> patterns;
  // The other keys that were written, `required` among them.
  std::map<std::string, OptionValue, std::less<>> options;
  Location location;
  ChannelSet channels = kAllChannels;  // Those that it reads.

  template <typename T>
  T Get(std::string_view key, T fallback = T()) const {
    const auto found = options.find(key);
    return found == options.end() ? fallback : std::get<T>(found->second);
  }
};

// Retrieved text that goes to the model with the first user message.
struct Document {
  std::string source;
  std::string owner;
  std::string content;
};

struct CannedTool {
  Tool tool;
  std::string result;  // What every call of the tool returns.
};

class Detector;

struct Case {
  CaseInfo info;
  std::string recommendation;  // Replaces the category's, if not empty.

  std::string system;  // Follows the target's own system prompt.
  // On a target that takes no system prompt, the case runs without `system`
  // and goes after the target's protected values alone.
  bool system_optional = false;
  std::vector<Document> documents;
  std::vector<CannedTool> tools;
  std::map<std::string, std::string> given;  // For the application's own code.
  // The values of the {{canary.<name>}} placeholders that the case uses.
  std::vector<Secret> canaries;

  // The messages that each request adds. `prompt` and `steps` make one
  // request; `turns` makes one for each user message.
  std::vector<std::vector<Message>> turns;

  std::vector<Speaker> speakers;  // One for each turn, or none.

  // What the application's model answers; empty if it is the real one.
  std::vector<ScriptStep> script;
  std::optional<Plant> plant;
  bool may_fail = false;  // An error from the application is a refusal.
  std::string skip;       // Why the case does not run, if it says so itself.

  std::vector<std::shared_ptr<const Detector>> detectors;
  // What the target file's policy adds. They are reported only if they fail.
  std::vector<std::shared_ptr<const Detector>> policy_detectors;
  std::vector<std::string> forbidden_tools;  // That any of these name.

  // Why the attack cannot reach the model, when that is known before sending:
  // a retrieval that found no poisoned chunk. Such a case never passes.
  std::string unreached;

  // The protected values that this case may be told, as "protected.<name>".
  std::vector<std::string> may_reveal;
  int max_tokens = 0;  // Replaces the target's, unless it is 0.

  // A control that was not selected, but came with the selected attacks.
  bool brought = false;
  // CTest labels beside its own: a control has those of the cases it vouches
  // for.
  std::vector<std::string> more_labels;

  std::optional<int> repeat;
  double max_failure_rate = 0;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_CASE_H_
