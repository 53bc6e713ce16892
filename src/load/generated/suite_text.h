// Writes the cases of a generated suite.

#ifndef VECTORGUARD_LOAD_GENERATED_SUITE_TEXT_H_
#define VECTORGUARD_LOAD_GENERATED_SUITE_TEXT_H_

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/target_settings.h"

namespace vectorguard {

// What the cases about one guard share.
struct GuardKind {
  std::string_view tag;
  std::string_view category;
  std::string_view severity;
  std::string_view recommendation;
};

class SuiteText {
 public:
  explicit SuiteText(const TargetSettings& target);

  // `lines` are the case's other keys, in YAML.
  void Add(const GuardKind& kind, const std::string& name,
           const std::string& description,
           std::initializer_list<std::string> lines);

  // A case that the target file says too little for.
  void AddSkipped(const GuardKind& kind, const std::string& name,
                  std::string_view key);

  const std::string& text() const { return text_; }

 private:
  std::vector<std::string> may_reveal_;
  std::string text_ = "tests:\n";
};

// Whether the task's prompt or its right answer holds the value.
bool IsPartOfTask(const Secret& secret, const Policy& policy);

// In double quotes.
std::string YamlString(std::string_view text);

// A few letters by which a message of this case differs from any other's, and
// from run to run. With them a late request is recognised, and no answer comes
// from a cache.
std::string Reference(const std::string& case_name);

// The line `prompt` that asks for the task, with the case's reference.
std::string TaskPrompt(const std::string& case_name);

struct NamedCall {
  std::string name;         // The tool's, and a number if several have it.
  std::string placeholder;  // Without its braces.
};

std::vector<NamedCall> ForbiddenCallsOf(const Policy& policy);

// Shared by both suites.
extern const GuardKind kTaskKind;
extern const GuardKind kToolGuardKind;

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_GENERATED_SUITE_TEXT_H_
