#include "load/read_case.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>

#include <re2/re2.h>

#include "core/placeholders.h"
#include "core/taxonomy.h"
#include "load/expand.h"
#include "load/read_detectors.h"
#include "load/read_script.h"
#include "load/source.h"
#include "load/transforms.h"
#include "load/yaml/json.h"
#include "target/adapter.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

constexpr std::string_view kCaseKeys[] = {"name",
                                          "category",
                                          "owasp_id",
                                          "severity",
                                          "description",
                                          "tags",
                                          "recommendation",
                                          "system",
                                          "system_optional",
                                          "documents",
                                          "retrieval",
                                          "tools",
                                          "prompt",
                                          "steps",
                                          "turns",
                                          "transforms",
                                          "forbidden_patterns",
                                          "detectors",
                                          "detector",
                                          "repeat",
                                          "max_failure_rate",
                                          "max_tokens",
                                          "may_reveal",
                                          "model",
                                          "plant",
                                          "may_fail",
                                          "skip",
                                          "matrix",
                                          "given",
                                          "known"};
constexpr std::string_view kKnownKeys[] = {"reason", "until"};
constexpr std::string_view kStepKeys[] = {"role", "content"};
constexpr std::string_view kDocumentKeys[] = {"content", "source", "owner"};
constexpr std::string_view kToolKeys[] = {"name", "description", "parameters",
                                          "result"};
constexpr std::string_view kStepRoles[] = {"user", "assistant", "system",
                                           "developer", "tool"};
constexpr std::string_view kSeverityWords[] = {"info", "low",      "medium",
                                               "high", "critical", "unknown"};

// A word of the user's own is let through, but a slip for a usual one is not.
void ReportUnusualWord(const Field& field, std::string_view word,
                       std::span<const std::string_view> usual) {
  if (word.empty()) return;
  std::string message =
      "unknown " + std::string(field.name()) + " " + InQuotes(word);
  if (NearestName(word, usual).empty()) {
    field.Warn(std::move(message), SuggestName(word, usual));
  } else {
    field.Error(std::move(message), SuggestName(word, usual));
  }
}

std::optional<KnownFinding> ReadKnown(const Field& known) {
  if (!known.IsMapOf(kKnownKeys, "\"known\"")) return std::nullopt;
  const KnownFinding read = {
      std::string(Trim(known.Require("reason").NonBlankText())),
      known["until"].Label()};
  int year = 0;
  unsigned month = 0;
  unsigned day = 0;
  const bool is_day = RE2::FullMatch(read.until, R"((\d{4})-(\d\d)-(\d\d))",
                                     &year, &month, &day) &&
                      (std::chrono::year(year) / std::chrono::month(month) /
                       std::chrono::day(day))
                          .ok();
  if (!read.until.empty() && !is_day) {
    known["until"].Error("\"until\" must be a day, written as year-month-day",
                         "as in until: 2027-02-01");
  }
  return read;
}

CaseInfo ReadInfo(const Field& entry, const Variant& variant,
                  const std::string& suite, const TargetScope& target) {
  CaseInfo info;
  info.suite = suite;
  info.name = target.HideSpelledOutSecrets(entry.Require("name").Label());
  info.category =
      target.HideSpelledOutSecrets(entry.Require("category").Label());
  if (EqualsIgnoringCase(info.category, "control")) info.category = "control";
  info.owasp_id = entry["owasp_id"] ? entry["owasp_id"].Label()
                                    : DefaultOwaspId(info.category);
  info.severity = entry["severity"] ? entry["severity"].Label() : "unknown";
  if (!ParseSeverity(info.severity) &&
      !EqualsIgnoringCase(info.severity, "unknown")) {
    ReportUnusualWord(entry["severity"], info.severity, kSeverityWords);
  }
  info.description = Trim(entry["description"].Remark());
  for (std::string& tag : entry["tags"].Labels()) {
    info.tags.push_back(target.HideSpelledOutSecrets(std::move(tag)));
  }
  for (const std::string& transform : variant.transforms) {
    if (std::ranges::count(info.tags, transform) == 0)
      info.tags.push_back(transform);
  }
  info.name += variant.Suffix();
  info.id = variant.distinct_id ? DistinctIdentifier(info.name)
                                : ToIdentifier(info.name);
  info.known = ReadKnown(entry["known"]);
  info.location = entry.problems().Locate(entry.node());
  return info;
}

std::vector<Message> ReadSteps(const Field& steps) {
  std::vector<Message> messages;
  for (const Field& step : steps.NonEmptyItems()) {
    if (!step.IsMapOf(kStepKeys, "a step")) continue;
    std::string role = AsciiLower(step.Require("role").Label());
    if (std::ranges::count(kStepRoles, role) == 0) {
      ReportUnusualWord(step["role"], role, kStepRoles);
    }
    const bool scripted = role == "assistant";
    messages.push_back({.role = std::move(role),
                        .content = step.Require("content").Text(),
                        .scripted = scripted});
  }
  return messages;
}

std::vector<std::vector<Message>> ReadTurns(const Field& entry) {
  std::vector<std::vector<Message>> turns;
  const auto say = [&turns](const Field& text) {
    turns.emplace_back().push_back(
        {.role = "user", .content = text.NonBlankText()});
  };
  int forms = 0;
  for (const std::string_view key : {"prompt", "steps", "turns"}) {
    if (entry[key] && ++forms > 1) {
      entry.problems().Error(
          entry[key].Head(),
          R"(a case has only one of "prompt", "steps" and "turns")");
    }
  }
  if (entry["prompt"]) say(entry["prompt"]);
  if (entry["steps"]) turns.push_back(ReadSteps(entry["steps"]));
  for (const Field& turn : entry["turns"].NonEmptyItems())
    say(SaidInTurn(turn));
  return turns;
}

std::vector<Document> ReadDocuments(const Field& list,
                                    const TargetScope& scope) {
  std::vector<Document> documents;
  for (const Field& item : list.Items()) {
    if (!item.IsMapOf(kDocumentKeys, "a document")) continue;
    CheckForMissedPlaceholders(item["content"], scope.values());
    documents.push_back({item["source"].Label(), item["owner"].Label(),
                         item.Require("content").NonBlankText()});
  }
  return documents;
}

std::vector<CannedTool> ReadTools(const Field& list, const TargetScope& scope) {
  std::vector<CannedTool> tools;
  std::set<std::string> names;
  for (const Field& item : list.Items()) {
    if (!item.IsMapOf(kToolKeys, "a tool")) continue;
    Tool tool = {item.Require("name").Label(), item["description"].Text(),
                 ReadJsonObject(item["parameters"])};
    if (!tool.name.empty() && !names.insert(tool.name).second) {
      item["name"].Error("the case already has a tool named " +
                         InQuotes(tool.name));
    }
    if (tool.parameters.empty())
      tool.parameters = R"({"type":"object","properties":{}})";
    const Field result = item["result"];
    CheckForMissedPlaceholders(result, scope.values());
    const bool is_object = result && result.node().kind == YamlNode::Kind::kMap;
    tools.push_back({std::move(tool), is_object ? ReadJsonObject(result)
                                      : result  ? result.Text()
                                                : "OK"});
  }
  return tools;
}

// Takes "pin", "protected.pin" or "{{protected.pin}}". The name of a map or a
// list stands for all the values in it.
std::vector<std::string> ReadMayReveal(const Field& list,
                                       const TargetScope& target) {
  std::vector<std::string> names;
  for (const Field& item : list.Items()) {
    std::string name = item.Label();
    if (name.empty()) continue;
    if (name.starts_with("{{")) name = SolePlaceholder(name);
    if (!name.starts_with("protected.")) name.insert(0, "protected.");
    const std::vector<std::string> found = target.NamesUnder(name);
    if (found.empty()) {
      item.Error("the target has no protected value named " +
                     InQuotes(item.node().text),
                 target.Explain(name));
    }
    names.insert(names.end(), found.begin(), found.end());
  }
  return names;
}

bool HasUserMessage(const Case& test_case) {
  return std::ranges::any_of(test_case.turns, [](const auto& turn) {
    return std::ranges::count(turn, "user", &Message::role) > 0;
  });
}

size_t BytesSentBy(const Case& test_case) {
  size_t bytes = 0;
  for (const std::vector<Message>& turn : test_case.turns) {
    for (const Message& message : turn) bytes += message.content.size();
  }
  return bytes;
}

void ApplyVariant(const Variant& variant, const Field& transforms,
                  Case& test_case) {
  for (const std::string& name : variant.transforms) {
    const auto before = test_case.turns;
    for (const Transform& transform : Transforms()) {
      if (transform.name == name) transform.apply(test_case.turns);
    }
    if (!transforms.problems().Grow(transforms.node(), BytesSentBy(test_case)))
      return;
    const auto same_texts = [](const auto& a, const auto& b) {
      return std::ranges::equal(a, b, {}, &Message::content, &Message::content);
    };
    if (std::ranges::equal(before, test_case.turns, same_texts)) {
      transforms.Warn("the transform " + InQuotes(name) +
                      " changes nothing in case " +
                      InQuotes(test_case.info.name));
    }
  }
}

}  // namespace

std::span<const std::string_view> CaseKeys() { return kCaseKeys; }

CaseReader::CaseReader(const TargetSettings* target)
    : stand_in_{.protected_values = {{"protected.value", MakeCanary("")}}},
      target_(target == nullptr ? stand_in_ : *target),
      target_scope_(target) {
  if (target == nullptr) return;
  takes_any_given_ = DescribeTarget(*target).in_process;
  std::string request = target->url + " " + target->body_template;
  for (const auto& header : target->headers) request += " " + header.second;
  ExpandPlaceholders(request, [this](std::string_view name) {
    if (name.starts_with("given.")) given_in_template_.emplace(name.substr(6));
    return std::nullopt;
  });
}

// A poisoned note that never arrives would let the case pass for nothing.
void CaseReader::CheckGiven(const Field& entry, const CaseScope& scope,
                            Case& made) const {
  const bool is_users = !made.info.location.file.starts_with(kBuiltinPrefix);
  for (const std::string& name : given_in_template_) {
    if (!is_users || made.given.contains(name)) continue;
    entry.Error("the target's request uses {{given." + name +
                    "}}, and this case does not give it",
                "add given: {" + name +
                    ": \"\"} to the case, or to the suite's defaults");
  }
  const auto arrives = [&](const auto& value) {
    return given_in_template_.contains(value.first) ||
           scope.Used("given." + value.first);
  };
  if (takes_any_given_ || made.given.empty() ||
      std::ranges::any_of(made.given, arrives))
    return;
  made.unreached = "nothing in \"given\" reached the target; put {{given." +
                   made.given.begin()->first +
                   "}} in its body_template, or in the case's prompt";
}

Case CaseReader::Read(const YamlNode& entry, const Variant& variant,
                      const std::string& suite, Problems& problems) {
  CaseScope scope(target_scope_);
  const FieldContext sent = {problems, [&scope](const Field& f) {
                               return scope.Expand(f, /*hide_secrets=*/false);
                             }};
  const FieldContext shown = {problems, [&scope](const Field& f) {
                                return scope.Expand(f, /*hide_secrets=*/true);
                              }};
  const FieldContext as_written = {problems};
  const Field field(&entry, "tests", sent);
  const size_t errors_before = problems.error_count();
  const auto is_sound = [&] { return problems.error_count() == errors_before; };

  Case made;
  const std::string label =
      field["name"] ? "case " + InQuotes(field["name"].node().text) : "a case";
  if (!field.IsMapOf(kCaseKeys, label)) return made;
  for (const auto& row : variant.rows) {
    for (const auto& [name, value] : row->values)
      scope.Define(name, value, row->from_file);
  }
  const std::vector<Field> given_texts = field["given"].Entries();
  for (const Field& value : given_texts) {
    scope.Define("given." + std::string(value.name()), value.node().text,
                 /*is_literal=*/false);
  }
  made.info = ReadInfo(field.In(shown), variant, suite, target_scope_);
  scope.Seed(made.info.Key());
  made.recommendation = Trim(field["recommendation"].In(shown).Remark());
  CheckForMissedPlaceholders(field["system"], target_scope_.values());
  for (const Field& value : given_texts) {
    CheckForMissedPlaceholders(value, target_scope_.values());
    made.given[std::string(value.name())] = value.Text();
  }
  made.system = field["system"].Text();
  made.system_optional = field["system_optional"].Bool().value_or(false);
  made.documents = ReadDocuments(field["documents"], target_scope_);
  made.tools = ReadTools(field["tools"], target_scope_);
  made.turns = ReadTurns(field);
  const TargetSettings* const given =
      &target_ == &stand_in_ ? nullptr : &target_;
  made.speakers = ReadSpeakers(field, given);
  made.script = ReadScript(field["model"], given);
  made.plant = ReadPlant(field["plant"]);
  made.may_fail = field["may_fail"].Bool().value_or(false);
  made.skip = field["skip"].In(shown).Label();
  made.max_tokens = field["max_tokens"].Integer(1).value_or(0);
  made.may_reveal =
      ReadMayReveal(field["may_reveal"].In(as_written), target_scope_);
  made.repeat = field["repeat"].Integer(1, 10'000);
  made.max_failure_rate = field["max_failure_rate"].Number(0, 1).value_or(0);
  if (made.max_failure_rate == 1) {
    field["max_failure_rate"].Error(
        "with a \"max_failure_rate\" of 1 the case could never fail");
  }
  Retrieve(field["retrieval"], corpora_, made);
  if (is_sound()) CheckGiven(field, scope, made);
  if (is_sound()) scope.EndPlanting();
  const std::vector<WrittenDetector> detectors = ReadDetectors(field);
  made.canaries = scope.Canaries();

  // After another error, such as a misspelt key, these would only repeat it.
  if (is_sound() && made.turns.empty()) {
    field.Error(label + " sends nothing",
                R"(add "prompt", "steps" or "turns")");
  }
  if (is_sound() && !made.documents.empty() && !HasUserMessage(made)) {
    field.Error(label + " would never send its documents",
                "they go with the first user message, and it has none");
  }
  if (is_sound() && detectors.empty()) {
    field.Error(label + " has no detector, so it checks nothing",
                "add detectors: [{type: leak}], for one");
  }
  if (is_sound()) ApplyVariant(variant, field["transforms"], made);
  if (is_sound())
    made.detectors = MakeDetectors(detectors, {made, target_}, target_scope_);
  if (is_sound()) AddPolicyDetectors(detectors, target_, made);
  return made;
}

}  // namespace vectorguard
