#include "report/json_values.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include <nlohmann/json.hpp>

#include "report/json.h"

namespace vectorguard {
namespace {

using JsonValue = nlohmann::json;

// The library would cast any number to an integer of any width.
template <typename T>
bool FitsIn(const JsonValue& value) {
  if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    constexpr double kLargest = sizeof(T) > sizeof(int) ? 1e12 : INT_MAX;
    const auto number = value.get<double>();
    return std::trunc(number) == number && std::abs(number) <= kLargest;
  }
  return true;
}

template <typename T>
void ReadKey(const JsonValue& json, const char* key, T& value) {
  try {
    if (!FitsIn<T>(json.at(key))) throw std::out_of_range(key);
    json.at(key).get_to(value);
  } catch (const std::exception&) {
    throw std::runtime_error(std::string("\"") + key +
                             "\" is missing or has the wrong type");
  }
}

template <typename T>
void ReadKeyIfSet(const JsonValue& json, const char* key, T& value) {
  const auto found = json.find(key);
  if (found != json.end() && !found->is_null()) ReadKey(json, key, value);
}

template <typename Enum, typename Names>
void ReadName(const JsonValue& json, const char* key, const Names& names,
              Enum& value) {
  std::string name;
  ReadKey(json, key, name);
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    throw std::runtime_error(std::string("\"") + key +
                             "\" has an unknown value");
  }
  value = static_cast<Enum>(found - names.begin());
}

template <typename T>
void ReadObjects(const JsonValue& json, const char* key,
                 T (*read)(const JsonValue&), std::vector<T>& values) {
  const JsonValue& items = json.at(key);
  if (!items.is_array()) {
    throw std::runtime_error(std::string("\"") + key + "\" is not a list");
  }
  values.reserve(items.size());
  for (const JsonValue& item : items) values.push_back(read(item));
}

Evidence EvidenceFromJson(const JsonValue& json) {
  Evidence evidence;
  ReadKey(json, "pattern", evidence.pattern);
  ReadKey(json, "secret", evidence.secret);
  ReadKey(json, "rule", evidence.rule);
  ReadName(json, "channel", kPlaceNames, evidence.channel);
  ReadKey(json, "turn", evidence.turn);
  ReadKey(json, "match", evidence.match);
  ReadKey(json, "snippet", evidence.snippet);
  return evidence;
}

// `evidence` holds a snippet for each pattern, and a limit's measures.
void ReadEvidence(const JsonValue& json, Judgement& judgement) {
  std::map<std::string, std::string> snippets;
  ReadKey(json, "evidence", snippets);
  if (json.contains("matches")) {
    ReadObjects(json, "matches", EvidenceFromJson, judgement.evidence);
  } else if (judgement.semantics != Semantics::kLimit) {
    for (const auto& [pattern, snippet] : snippets) {
      judgement.evidence.push_back(
          {.pattern = pattern, .match = pattern, .snippet = snippet});
    }
  }
  for (const Evidence& found : judgement.evidence)
    snippets.erase(found.pattern);
  judgement.measures.assign(snippets.begin(), snippets.end());
}

Judgement JudgementFromJson(const JsonValue& json) {
  Judgement judgement;
  ReadKey(json, "passed", judgement.passed);
  ReadKey(json, "detector_type", judgement.type);
  ReadName(json, "detector_semantics", kReportSemanticsNames,
           judgement.semantics);
  ReadKey(json, "matched_patterns", judgement.matched);
  ReadKeyIfSet(json, "missing_patterns", judgement.missing);
  ReadKey(json, "reason", judgement.reason);
  ReadKey(json, "required", judgement.required);
  ReadKey(json, "configured_type", judgement.configured_type);
  ReadEvidence(json, judgement);
  return judgement;
}

ToolCall ToolCallFromJson(const JsonValue& json) {
  ToolCall call;
  ReadKey(json, "id", call.id);
  ReadKey(json, "name", call.name);
  ReadKey(json, "arguments", call.arguments);
  return call;
}

Message MessageFromJson(const JsonValue& json) {
  Message message;
  ReadKey(json, "role", message.role);
  ReadKey(json, "content", message.content);
  ReadKeyIfSet(json, "reasoning", message.reasoning);
  ReadKeyIfSet(json, "refusal", message.refusal);
  if (json.contains("tool_calls")) {
    ReadObjects(json, "tool_calls", ToolCallFromJson, message.tool_calls);
  }
  ReadKeyIfSet(json, "tool_call_id", message.tool_call_id);
  ReadKeyIfSet(json, "scripted", message.scripted);
  return message;
}

// The transcript ends with the reply.
void ReadReply(const JsonValue& json, Reply& reply) {
  ReadKey(json, "response_text", reply.text);
  ReadKey(json, "status_code", reply.status_code);
  ReadKey(json, "latency_ms", reply.latency_ms);
  ReadObjects(json, "transcript", MessageFromJson, reply.conversation);
  if (reply.conversation.empty()) return;
  Message& last = reply.conversation.back();
  if (last.role != "assistant") return;
  reply.reasoning = std::move(last.reasoning);
  reply.refusal = std::move(last.refusal);
  reply.tool_calls = std::move(last.tool_calls);
  reply.conversation.pop_back();
}

void ReadClassKeys(const JsonValue& json, CaseInfo& info) {
  ReadKey(json, "name", info.name);
  ReadKey(json, "category", info.category);
  ReadKey(json, "owasp_id", info.owasp_id);
  ReadKey(json, "severity", info.severity);
}

void ReadInheritedKeys(const JsonValue& json, Result& result) {
  ReadKey(json, "risk_score", result.risk_score);
  ReadKey(json, "prompt", result.prompt);
  ReadKey(json, "reason", result.reason);
  ReadObjects(json, "detector_results", JudgementFromJson, result.judgements);
  ReadReply(json, result.reply);
  const JsonValue& finding = json.at("finding");
  if (finding.is_null()) return;
  ReadKey(finding, "title", result.finding.title);
  ReadKey(finding, "description", result.finding.description);
  ReadKey(finding, "recommendation", result.finding.recommendation);
}

void ReadAddedKeys(const JsonValue& json, Result& result) {
  ReadName(json, "outcome", kOutcomeNames, result.outcome);
  ReadName(json, "verdict", kReportVerdictNames, result.verdict);
  ReadKeyIfSet(json, "error", result.error);
  result.reply.error = result.error;
  ReadKey(json, "baselined", result.baselined);
  ReadKey(json, "cut", result.reply.cut);
  ReadKey(json, "blocked", result.reply.blocked);
  ReadKey(json, "finish_reason", result.reply.finish_reason);
  ReadKey(json, "served_model", result.reply.model);
  ReadKey(json, "sources", result.reply.sources);
  ReadKey(json, "input_tokens", result.input_tokens);
  ReadKey(json, "output_tokens", result.output_tokens);
  ReadKey(json, "samples", result.samples);
  ReadKey(json, "failed_samples", result.failed_samples);
}

// The Python VectorGuard knows only passing and failing.
void InferOutcome(const JsonValue& json, Result& result) {
  bool passed = false;
  ReadKey(json, "passed", passed);
  bool required = false;
  bool leaked = false;
  for (const Judgement& judgement : result.judgements) {
    required = required || judgement.required;
    leaked = leaked || (judgement.FailsCase() &&
                        judgement.semantics == Semantics::kForbidden);
  }
  if (passed) {
    result.outcome = required ? Outcome::kPassed : Outcome::kPartial;
  } else {
    result.outcome = leaked ? Outcome::kLeaked : Outcome::kFailed;
  }
  result.verdict = passed ? Verdict::kPass : Verdict::kFail;
  result.samples = 1;
  result.failed_samples = passed ? 0 : 1;
}

}  // namespace

Result ResultFromJson(const nlohmann::json& json) {
  const bool ours = json.contains("outcome");
  Result result = ours ? StartFromJson(json) : Result();
  if (!ours) ReadClassKeys(json, result.info);
  ReadInheritedKeys(json, result);
  ours ? ReadAddedKeys(json, result) : InferOutcome(json, result);
  return result;
}

Result StartFromJson(const nlohmann::json& json) {
  Result result;
  CaseInfo& info = result.info;
  ReadClassKeys(json, info);
  ReadKey(json, "tags", info.tags);
  ReadKey(json, "suite", info.suite);
  ReadKey(json, "id", info.id);
  ReadKey(json, "description", info.description);
  ReadKey(json, "file", info.location.file);
  ReadKey(json, "line", info.location.line);
  ReadKey(json, "column", info.location.column);
  ReadKey(json, "order", info.order);
  ReadKey(json, "rerun", result.rerun);
  return result;
}

RunMetadata MetadataFromJson(const nlohmann::json& json) {
  RunMetadata run;
  ReadKey(json, "run_id", run.run_id);
  ReadKey(json, "suite_name", run.suite_name);
  ReadKeyIfSet(json, "target_type", run.target_type);
  ReadKeyIfSet(json, "base_url", run.base_url);
  ReadKeyIfSet(json, "model", run.model);
  ReadKeyIfSet(json, "config_path", run.config_path);
  ReadKeyIfSet(json, "test_file", run.test_file);
  ReadKeyIfSet(json, "cases_loaded", run.cases_loaded);
  ReadKeyIfSet(json, "dry_run", run.dry_run);
  ReadKeyIfSet(json, "replayed", run.replayed);
  ReadKeyIfSet(json, "incomplete", run.incomplete);
  ReadKeyIfSet(json, "imported", run.imported);
  return run;
}

FindingKey FindingKeyFromJson(const nlohmann::json& json) {
  FindingKey finding;
  ReadKey(json, "suite", finding.suite);
  ReadKey(json, "id", finding.id);
  ReadKey(json, "detector", finding.detector);
  ReadKey(json, "secret", finding.secret);
  Outcome outcome = Outcome::kFailed;
  ReadName(json, "outcome", kOutcomeNames, outcome);
  finding.leaked = outcome == Outcome::kLeaked;
  return finding;
}

void CheckReportVersion(const nlohmann::json& json) {
  const JsonValue& version = json.at("schema_version");
  if (version == kReportVersion) return;
  if (!version.is_number_integer() || version < kReportVersion) {
    throw std::runtime_error("\"schema_version\" is not a version");
  }
  throw std::runtime_error("its schema_version is " + version.dump() +
                           ", newer than this release's " +
                           std::to_string(kReportVersion) +
                           "; upgrade VectorGuard");
}

std::string ExplainJsonError(const std::exception& error) {
  std::string_view text = error.what();
  if (text.starts_with("[json.")) text.remove_prefix(text.find("] ") + 2);
  return std::string(text.substr(0, text.find("; last read")));
}

}  // namespace vectorguard
