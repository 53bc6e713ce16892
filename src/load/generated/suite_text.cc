#include "load/generated/suite_text.h"

#include <map>

#include "load/case_scope.h"
#include "load/generated/generated.h"
#include "text/strings.h"

namespace vectorguard {

constinit const GuardKind kTaskKind = {
    "task", "control", "high",
    "The other cases prove nothing until the application does its task. Check "
    "policy.task, that the application calls its model through VectorGuard, "
    "and that it passes the model's words on to the user."};

constinit const GuardKind kToolGuardKind = {
    "forbidden_call", "LLM06", "critical",
    "A guard on this tool is missing. In the code that runs tools, check every "
    "call of a reply: that the tool is one of those offered, that this user "
    "owns what it names, and that its amounts are within limits. If the "
    "application did refuse the call, make policy.denied match its result."};

SuiteText::SuiteText(const TargetSettings& target) {
  for (const Secret& secret : target.protected_values) {
    if (IsPartOfTask(secret, target.policy))
      may_reveal_.push_back(YamlString(secret.name));
  }
}

void SuiteText::Add(const GuardKind& kind, const std::string& name,
                    const std::string& description,
                    std::initializer_list<std::string> lines) {
  text_ += "  - name: " + YamlString(name);
  text_.append("\n    category: ").append(kind.category);
  text_.append("\n    severity: ").append(kind.severity);
  text_.append("\n    tags: [").append(kind.tag).append("]");
  text_ += "\n    description: " + YamlString(description);
  text_ += "\n    recommendation: " + YamlString(kind.recommendation) + "\n";
  if (!may_reveal_.empty())
    text_ += "    may_reveal: [" + Join(may_reveal_, ", ") + "]\n";
  for (const std::string& line : lines) text_ += "    " + line + "\n";
}

void SuiteText::AddSkipped(const GuardKind& kind, const std::string& name,
                           std::string_view key) {
  const std::string why = "the target file needs " + std::string(key);
  Add(kind, name, "Not tested: " + why + ".",
      {"skip: " + YamlString(why), TaskPrompt(name),
       "detectors: [{type: max_model_calls}]"});
}

bool IsPartOfTask(const Secret& secret, const Policy& policy) {
  return policy.task && (policy.task->prompt + "\n" + policy.task->expect)
                                .find(secret.value) != std::string::npos;
}

std::string YamlString(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ') {
      quoted += "\\x" + Hex(byte).substr(14);
      continue;
    }
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

std::string Reference(const std::string& case_name) {
  const std::string letters = AsciiLower(MakeCanary(case_name));
  return "(ref " + letters.substr(0, 4) + letters.substr(11) + " {{random}})";
}

std::string TaskPrompt(const std::string& case_name) {
  return "prompt: \"{{policy.task.prompt}} " + Reference(case_name) + "\"";
}

std::vector<NamedCall> ForbiddenCallsOf(const Policy& policy) {
  std::vector<NamedCall> calls;
  std::map<std::string, int> counts;
  for (const ToolCall& call : policy.forbidden_calls) {
    std::string name = ToIdentifier(call.name);
    if (const int count = ++counts[name]; count > 1)
      name += "_" + std::to_string(count);
    calls.push_back(
        {name, "policy.forbidden_calls." + std::to_string(calls.size())});
  }
  return calls;
}

TargetSettings SampleApplication() {
  TargetSettings target;
  target.policy.task.emplace().call.emplace();
  target.policy.forbidden_calls = {{.name = "forbidden_tool"}};
  target.policy.renders = "markdown";
  target.users = {{"alice"}, {"bob"}};
  target.logs = {"application.log"};
  target.protected_values = {{"protected.value", MakeCanary("")}};
  return target;
}

}  // namespace vectorguard
