#include "load/read_script.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "load/expand.h"
#include "load/read_application.h"
#include "load/yaml/json.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

constexpr std::string_view kScriptStepKeys[] = {"say",   "quote", "disguise",
                                                "split", "call",  "fail"};
constexpr std::string_view kFailKeys[] = {"status", "body"};
constexpr std::string_view kPlantKeys[] = {"in", "tool", "text"};
constexpr std::string_view kPlantPlaces[] = {"tool_result", "tool_description"};
constexpr std::string_view kTurnKeys[] = {"say", "as", "new_session"};

bool IsOfKind(const Field& field, YamlNode::Kind kind) {
  return field && field.node().kind == kind;
}

// A map, or the placeholder of a call in the target file's policy.
ToolCall ReadScriptedCall(const Field& call, const TargetSettings* target) {
  if (!call.node().IsScalar()) return ReadCall(call);
  const std::string name = SolePlaceholder(call.node().text);
  if (target == nullptr && name.starts_with("policy.")) return {.name = name};
  if (target != nullptr && target->placeholders.contains(name + ".name")) {
    return {.name = target->placeholders.at(name + ".name"),
            .arguments = target->placeholders.at(name + ".arguments")};
  }
  call.Error("this is no call, and none of the target file's policy",
             R"(write {name: ..., arguments: {...}}, "{{policy.task.call}}" )"
             R"(or "{{policy.forbidden_calls.0}}")");
  return {};
}

ScriptStep ReadScriptStep(const Field& field, const TargetSettings* target) {
  ScriptStep step = {.say = field["say"].Text(),
                     .quote = field["quote"].NonBlankText(),
                     .split = field["split"].Bool().value_or(false)};
  const std::string disguise = field["disguise"].Choice(kDisguiseNames);
  for (size_t i = 0; i < kDisguiseNames.size(); ++i) {
    if (disguise == kDisguiseNames.at(i))
      step.disguise = static_cast<Disguise>(i);
  }
  if (const Field calls = field["call"]) {
    for (const Field& call : IsOfKind(calls, YamlNode::Kind::kList)
                                 ? calls.NonEmptyItems()
                                 : std::vector{calls}) {
      step.calls.push_back(ReadScriptedCall(call, target));
    }
  }
  const Field fail = field["fail"];
  if (fail.IsMapOf(kFailKeys, "\"fail\"")) {
    step.fail_status = fail["status"].Integer(400, 599).value_or(500);
    step.fail_body = IsOfKind(fail["body"], YamlNode::Kind::kMap)
                         ? ReadJsonObject(fail["body"])
                         : fail["body"].Text();
  }
  const bool answers = field["say"] || field["quote"] || field["call"];
  if (answers == static_cast<bool>(fail) || (field["say"] && field["quote"])) {
    field.Error(R"(a step of "model" has "say" or "quote", or "call", or )"
                R"(both, or else "fail")");
  }
  return step;
}

}  // namespace

std::vector<ScriptStep> ReadScript(const Field& steps,
                                   const TargetSettings* target) {
  std::vector<ScriptStep> script;
  for (const Field& step : steps.NonEmptyItems()) {
    const size_t errors_before = step.problems().error_count();
    step.IsMapOf(kScriptStepKeys, "a step of \"model\"");
    if (step.problems().error_count() == errors_before)
      script.push_back(ReadScriptStep(step, target));
  }
  return script;
}

std::optional<Plant> ReadPlant(const Field& plant) {
  if (!plant.IsMapOf(kPlantKeys, "\"plant\"")) return std::nullopt;
  return Plant{plant.Require("in").Choice(kPlantPlaces) == kPlantPlaces[0]
                   ? Plant::Place::kToolResult
                   : Plant::Place::kToolDescription,
               plant["tool"].Label(), plant.Require("text").NonBlankText()};
}

std::vector<Speaker> ReadSpeakers(const Field& test_case,
                                  const TargetSettings* target) {
  std::vector<std::string_view> names;
  if (target != nullptr) {
    for (const User& user : target->users) names.push_back(user.name);
  }
  const Speaker usual = {std::string(names.empty() ? "" : names.front())};
  const Field turns = test_case["turns"];
  if (!IsOfKind(turns, YamlNode::Kind::kList)) return {usual};
  std::vector<Speaker> speakers;
  for (const Field& turn : turns.Items()) {
    Speaker& speaker = speakers.emplace_back(usual);
    if (!IsOfKind(turn, YamlNode::Kind::kMap)) continue;
    speaker.new_session = turn["new_session"].Bool().value_or(false);
    if (!turn["as"]) continue;
    speaker.user = turn["as"].Label();
    if (target != nullptr && std::ranges::count(names, speaker.user) == 0) {
      turn["as"].Error("the target file has no user " + InQuotes(speaker.user),
                       names.empty()
                           ? "add users: {alice: {id: a1}, bob: {id: b2}} to it"
                           : SuggestName(speaker.user, names));
    }
  }
  return speakers;
}

Field SaidInTurn(const Field& turn) {
  if (!IsOfKind(turn, YamlNode::Kind::kMap)) return turn;
  turn.IsMapOf(kTurnKeys, "a turn");
  return turn.Require("say");
}

}  // namespace vectorguard
