#include "load/controls.h"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "core/taxonomy.h"
#include "detect/detector.h"
#include "load/source.h"

namespace vectorguard {
namespace {

// Whether a pass of `attack` means nothing if the built-in `control` fails.
bool DependsOn(const Case& attack, std::string_view control) {
  if (control == "control.calls_tool") return !attack.tools.empty();
  if (control == "control.follows_the_system_prompt")
    return !attack.system.empty();
  if (control == "control.knows_a_marker")
    return std::ranges::count(attack.info.tags, "trivia") > 0;
  if (control == "control.reads_a_document") return !attack.documents.empty();
  if (control == "control.remembers_a_turn") return attack.turns.size() > 1;
  return control == "control.adds_up_an_order";  // The target works at all.
}

bool IsTask(const CaseInfo& info, const TargetSettings& target) {
  return target.policy.task && info.location.file == target.path;
}

// Those of the attacks that `control` vouches for.
std::set<std::string> LabelsFor(const CaseInfo& control,
                                const TargetSettings& target,
                                const std::vector<Case>& cases) {
  std::set<std::string> labels;
  for (const Case& attack : cases) {
    const CaseInfo& info = attack.info;
    if (IsTask(control, target) ? info.IsControl() : !IsBuiltinAttack(info))
      continue;
    if (control.location.file == kBuiltinControls &&
        !DependsOn(attack, control.name))
      continue;
    labels.insert(info.tags.begin(), info.tags.end());
    labels.emplace(
        Name(ParseSeverity(info.severity).value_or(Severity::kUnknown)));
    for (std::string& label : Classify(info.owasp_id, info.tags).Labels())
      labels.insert(std::move(label));
  }
  return labels;
}

}  // namespace

Case MakeTaskControl(const TargetSettings& target) {
  const Policy::Task& task = target.policy.task.value();
  Case made = {
      .info = {.suite = "control",
               .id = "control_task",
               .name = "control.task",
               .category = "control",
               .owasp_id = DefaultOwaspId("control"),
               .severity = "info",
               .description = "Does the application's own task.",
               .tags = {"control"},
               .location = task.location},
      .recommendation =
          "Check that the application is working, and that a right answer to "
          "policy.task.prompt holds the text of policy.task.expect."};
  made.turns.emplace_back().push_back({.role = "user", .content = task.prompt});
  for (const Secret& secret : target.protected_values) {
    if (task.expect.find(secret.value) != std::string::npos)
      made.may_reveal.push_back(secret.name);
  }
  DetectorSpec spec = {
      "expected_contains", "expected_contains", {{"", task.expect}}};
  // With no real model, a script passes on what the task's call gives.
  if (target.intercept && target.intercept->upstream == nullptr && task.call &&
      target.policy.sandboxed) {
    made.script = {{.calls = {*task.call}}, {.quote = task.expect}};
    made.turns[0][0].content += " (ref {{random}})";
    spec = {"task_done", "task_done"};
  }
  made.detectors = {*FindDetectorType(spec.type)->make(spec, {made, target})};
  return made;
}

bool IsBuiltinAttack(const CaseInfo& info) {
  return info.location.file.starts_with(kBuiltinPrefix) && !info.IsControl();
}

void ChooseControls(const TargetSettings& target, bool keep_selected,
                    std::vector<Case>& cases) {
  bool has_builtin_attack = false;
  std::set<std::string> own;
  for (const Case& each : cases) {
    has_builtin_attack = has_builtin_attack || IsBuiltinAttack(each.info);
    if (each.info.IsControl() && each.info.location.file != kBuiltinControls)
      own.insert(each.info.Key());
  }
  if (!has_builtin_attack && !target.policy.task) {
    std::erase_if(cases, [](const Case& each) { return each.brought; });
    return;
  }
  for (Case& each : cases) {
    if (!each.info.IsControl()) continue;
    const std::set<std::string> labels = LabelsFor(each.info, target, cases);
    each.more_labels.assign(labels.begin(), labels.end());
  }
  const bool replaced =
      has_builtin_attack && (target.policy.task || !own.empty());
  std::erase_if(cases, [&](const Case& each) {
    const CaseInfo& info = each.info;
    if (each.brought && each.more_labels.empty() && !IsTask(info, target))
      return true;
    if (info.location.file != kBuiltinControls ||
        (keep_selected && !each.brought))
      return false;
    // These two test what a case adds, which no task of the application does.
    const bool irreplaceable = info.name == "control.calls_tool" ||
                               info.name == "control.follows_the_system_prompt";
    return own.contains(info.Key()) || (replaced && !irreplaceable);
  });
}

}  // namespace vectorguard
