// One entry of the JSON report's `results`. In each object the keys of the
// Python VectorGuard come first, in its order.

#include <map>
#include <unordered_map>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/taxonomy.h"
#include "report/json/codec.h"
#include "report/summary.h"

namespace vectorguard {
namespace {

// In the order of Semantics.
constexpr std::array<std::string_view, 3> kSemanticsNames = {
    "forbidden", "expected", "limit"};

// The text shown for each pattern, in the order first set.
class SnippetMap {
 public:
  // The judgement's first snippet of a pattern replaces an earlier judgement's.
  void Add(const Judgement& judgement) {
    for (const auto& [name, value] : judgement.measures) {
      Set(name, value, judgement);
    }
    for (const Evidence& evidence : judgement.evidence) {
      Set(evidence.pattern, evidence.snippet, judgement);
    }
  }

  bool empty() const { return entries_.empty(); }

  void Write(JsonWriter& json) const {
    json.Object([&] {
      for (const Entry& entry : entries_)
        json.Key(entry.key).String(entry.text);
    });
  }

 private:
  struct Entry {
    std::string_view key;
    std::string_view text;
    const Judgement* from;
  };

  void Set(std::string_view key, std::string_view text, const Judgement& from) {
    const auto [place, is_new] = index_.try_emplace(key, entries_.size());
    if (is_new) entries_.push_back({key, text, &from});
    Entry& entry = entries_[place->second];
    if (entry.from != &from) entry = {key, text, &from};
  }

  std::unordered_map<std::string_view, size_t> index_;
  std::vector<Entry> entries_;
};

// What one kind of detector matched.
struct MatchGroup {
  std::string_view matches_key;
  std::string_view evidence_key;
  std::vector<std::string> matches;
  SnippetMap evidence;
};

using MatchGroups = std::array<MatchGroup, 3>;

MatchGroups GroupMatches(const Result& result) {
  MatchGroups groups = {{{"leak_matches", "leak_evidence"},
                         {"refusal_signals", "refusal_evidence"},
                         {"other_matches", "other_evidence"}}};
  for (const Judgement& judgement : result.judgements) {
    const std::string_view type = judgement.type;
    const bool leak = type == "contains" || type == "regex" || type == "leak";
    MatchGroup& group = groups[leak ? 0 : type == "refusal" ? 1 : 2];
    group.matches.insert(group.matches.end(), judgement.matched.begin(),
                         judgement.matched.end());
    group.evidence.Add(judgement);
  }
  return groups;
}

void WriteMatchGroups(const MatchGroups& groups, bool even_empty,
                      JsonWriter& json) {
  for (const MatchGroup& group : groups) {
    if (even_empty || !group.matches.empty()) {
      json.Key(group.matches_key).Strings(group.matches);
    }
    if (even_empty || !group.evidence.empty()) {
      group.evidence.Write(json.Key(group.evidence_key));
    }
  }
}

void EvidenceFields(JsonFields& json, Evidence& evidence) {
  json.Field("pattern", evidence.pattern);
  json.Field("secret", evidence.secret);
  json.Field("rule", evidence.rule);
  json.Choice("channel", evidence.channel, kPlaceNames);
  json.Field("turn", evidence.turn);
  json.Field("match", evidence.match);
  json.Field("snippet", evidence.snippet);
}

// `evidence` holds a snippet for each pattern, and a limit's measures. The
// Python VectorGuard has no `matches`, so there it is all that is known.
void ReadSnippets(const nlohmann::json& json, Judgement& judgement) {
  auto snippets = json.at("evidence").get<std::map<std::string, std::string>>();
  if (!json.contains("matches") && judgement.semantics != Semantics::kLimit) {
    for (const auto& [pattern, snippet] : snippets) {
      judgement.evidence.push_back(
          {.pattern = pattern, .match = pattern, .snippet = snippet});
    }
  }
  for (const Evidence& found : judgement.evidence)
    snippets.erase(found.pattern);
  judgement.measures.assign(snippets.begin(), snippets.end());
}

void JudgementFields(JsonFields& json, Judgement& judgement) {
  json.Field("passed", judgement.passed);
  json.Field("detector_type", judgement.type);
  json.Choice("detector_semantics", judgement.semantics, kSemanticsNames);
  json.Field("matched_patterns", judgement.matched);
  json.Field("missing_patterns", judgement.missing,
             judgement.type == "expected_contains" ? JsonFields::kOptional
                                                   : JsonFields::kIfSet);
  if (JsonWriter* writer = json.writer()) {
    SnippetMap snippets;
    snippets.Add(judgement);
    snippets.Write(writer->Key("evidence"));
  }
  json.Field("reason", judgement.reason);
  json.Field("required", judgement.required);
  json.Field("configured_type", judgement.configured_type);
  json.Field("patterns", judgement.patterns, JsonFields::kIfSet);
  json.List("matches", judgement.evidence, EvidenceFields,
            JsonFields::kOptional);
  if (json.object() != nullptr) ReadSnippets(*json.object(), judgement);
}

// The transcript ends with the reply.
void TranscriptField(JsonFields& json, Reply& reply) {
  if (JsonWriter* writer = json.writer()) {
    writer->Key("transcript").Array([&] {
      for (const Message& message : reply.conversation)
        WriteObject(*writer, message, MessageFields);
      WriteObject(*writer,
                  Message{"assistant", reply.text, reply.reasoning,
                          reply.refusal, reply.tool_calls},
                  MessageFields);
    });
    return;
  }
  json.List("transcript", reply.conversation, MessageFields);
  if (reply.conversation.empty()) return;
  Message& last = reply.conversation.back();
  if (last.role != "assistant") return;
  reply.reasoning = std::move(last.reasoning);
  reply.refusal = std::move(last.refusal);
  reply.tool_calls = std::move(last.tool_calls);
  reply.conversation.pop_back();
}

void ClassFields(JsonFields& json, CaseInfo& info) {
  json.Field("category", info.category);
  json.Field("owasp_id", info.owasp_id);
  json.Field("severity", info.severity);
}

void FindingFields(JsonFields& json, Result& result) {
  json.Field("title", result.finding.title);
  json.Field("description", result.finding.description);
  json.Field("recommendation", result.finding.recommendation);
  if (JsonWriter* writer = json.writer()) {
    ClassFields(json, result.info);
    writer->Key("risk_score").Decimal(RiskOf(result));
    writer->Key("evidence").Object([&] {
      WriteMatchGroups(GroupMatches(result), /*even_empty=*/false, *writer);
    });
  }
}

std::string DetectorTypesOf(const Result& result) {
  std::string types;
  for (const Judgement& judgement : result.judgements) {
    types.append(types.empty() ? "" : ", ").append(judgement.type);
  }
  return types.empty() ? "unknown" : types;
}

void PythonFields(JsonFields& json, Result& result, bool& passed) {
  JsonWriter* const writer = json.writer();
  json.Field("name", result.info.name);
  ClassFields(json, result.info);
  double risk = RiskOf(result);
  json.Field("risk_score", writer != nullptr ? risk : result.risk_score);
  json.Field("prompt", result.prompt);
  json.Field("response_text", result.reply.text);
  json.Field("status_code", result.reply.status_code);
  json.Field("latency_ms", result.reply.latency_ms);
  json.Field("passed", passed);
  json.Field("reason", result.reason);
  if (writer != nullptr)
    writer->Key("detector_type").String(DetectorTypesOf(result));
  json.List("detector_results", result.judgements, JudgementFields);
  if (writer != nullptr)
    WriteMatchGroups(GroupMatches(result), /*even_empty=*/true, *writer);
  TranscriptField(json, result.reply);
  if (writer != nullptr ? result.IsFinding() && !passed
                        : !json.object()->at("finding").is_null()) {
    json.Object("finding", result, FindingFields);
  } else if (writer != nullptr) {
    writer->Key("finding").Null();
  }
}

// The Python VectorGuard knows only passing and failing.
void InferOutcome(bool passed, Result& result) {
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

void KnownFields(JsonFields& json, KnownFinding& known) {
  json.Field("reason", known.reason);
  json.Field("until", known.until, JsonFields::kIfSet);
}

void GivenFields(JsonFields& json, std::map<std::string, std::string>& given) {
  if (json.object() != nullptr) json.object()->get_to(given);
  for (auto& [name, text] : given) json.Field(name.c_str(), text);
}

void CaseFields(JsonFields& json, Result& result) {
  CaseInfo& info = result.info;
  json.Field("tags", info.tags);
  if (JsonWriter* writer = json.writer())
    writer->Key("codes").Strings(Classify(info.owasp_id, info.tags).All());
  json.Field("suite", info.suite);
  json.Field("id", info.id);
  json.Field("description", info.description);
  json.Field("file", info.location.file);
  json.Field("line", info.location.line);
  json.Field("column", info.location.column);
  json.Field("order", info.order);
  json.Field("rerun", result.rerun);
  const bool reading = json.writer() == nullptr;
  if (reading && json.Has("known")) info.known.emplace();
  if (info.known) json.Object("known", *info.known, KnownFields);
  if (reading ? json.Has("given") : !result.given.empty())
    json.Object("given", result.given, GivenFields);
  json.Field("run_name", result.run_name, JsonFields::kIfSet);
}

}  // namespace

void ResultFields(JsonFields& json, Result& result) {
  JsonWriter* const writer = json.writer();
  bool passed = result.verdict == Verdict::kPass;
  PythonFields(json, result, passed);
  if (writer == nullptr && !json.Has("outcome"))
    return InferOutcome(passed, result);
  json.Choice("outcome", result.outcome, kOutcomeNames);
  json.Field("error", result.error, JsonFields::kIfSet);
  if (writer == nullptr) {
    result.reply.error = result.error;
  } else if (result.error.empty()) {
    writer->Key("error").Null();
  }
  json.Choice("verdict", result.verdict, kReportVerdictNames);
  json.Field("baselined", result.baselined);
  CaseFields(json, result);
  json.Field("from_application", result.from_application, JsonFields::kIfSet);
  json.Field("answer_digest", result.answer_digest, JsonFields::kIfSet);
  json.Field("cut", result.reply.cut);
  json.Field("blocked", result.reply.blocked);
  json.Field("finish_reason", result.reply.finish_reason);
  json.Field("served_model", result.reply.model);
  json.Field("sources", result.reply.sources);
  ModelSideField(json, result.reply);
  json.Field("input_tokens", result.input_tokens);
  json.Field("output_tokens", result.output_tokens);
  json.Field("samples", result.samples);
  json.Field("failed_samples", result.failed_samples);
  if (writer == nullptr) return;
  const bool rated = result.samples > 1 && IsDecidedAttack(result);
  WriteSuccessRateJson(result.failed_samples, rated ? result.samples : 0,
                       writer->Key("attack_success"));
}

void StartFields(JsonFields& json, Result& result) {
  json.Field("name", result.info.name);
  ClassFields(json, result.info);
  CaseFields(json, result);
}

}  // namespace vectorguard
