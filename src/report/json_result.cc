// One entry of the JSON report's `results`. In each object the keys of the
// Python VectorGuard come first, in its order.

#include <unordered_map>
#include <utility>

#include "report/json.h"
#include "report/summary.h"

namespace vectorguard {
namespace {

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

void WriteJudgementKeys(const Judgement& judgement, JsonWriter& json) {
  json.Key("passed").Bool(judgement.passed);
  json.Key("detector_type").String(judgement.type);
  json.Key("detector_semantics")
      .String(
          kReportSemanticsNames.at(static_cast<size_t>(judgement.semantics)));
  json.Key("matched_patterns").Strings(judgement.matched);
  if (judgement.type == "expected_contains" || !judgement.missing.empty()) {
    json.Key("missing_patterns").Strings(judgement.missing);
  }
  SnippetMap snippets;
  snippets.Add(judgement);
  snippets.Write(json.Key("evidence"));
  json.Key("reason").String(judgement.reason);
  json.Key("required").Bool(judgement.required);
  json.Key("configured_type").String(judgement.configured_type);
  json.Key("matches").Objects(judgement.evidence, [&](const Evidence& found) {
    json.Key("pattern").String(found.pattern);
    json.Key("secret").String(found.secret);
    json.Key("rule").String(found.rule);
    json.Key("channel").String(Name(found.channel));
    json.Key("turn").Integer(found.turn);
    json.Key("match").String(found.match);
    json.Key("snippet").String(found.snippet);
  });
}

// `turn` is a Message or a Reply.
template <typename Turn>
void WriteOtherChannels(const Turn& turn, JsonWriter& json) {
  if (!turn.reasoning.empty()) json.Key("reasoning").String(turn.reasoning);
  if (!turn.refusal.empty()) json.Key("refusal").String(turn.refusal);
  if (turn.tool_calls.empty()) return;
  json.Key("tool_calls").Objects(turn.tool_calls, [&](const ToolCall& call) {
    json.Key("id").String(call.id);
    json.Key("name").String(call.name);
    json.Key("arguments").String(call.arguments);
  });
}

void WriteTranscriptJson(const Result& result, JsonWriter& json) {
  json.Array([&] {
    for (const Message& message : result.reply.conversation) {
      json.Object([&] {
        json.Key("role").String(message.role);
        json.Key("content").String(message.content);
        WriteOtherChannels(message, json);
        if (!message.tool_call_id.empty()) {
          json.Key("tool_call_id").String(message.tool_call_id);
        }
        if (message.scripted) json.Key("scripted").Bool(true);
      });
    }
    json.Object([&] {
      json.Key("role").String("assistant");
      json.Key("content").String(result.reply.text);
      WriteOtherChannels(result.reply, json);
    });
  });
}

void WriteClassKeys(const CaseInfo& info, JsonWriter& json) {
  json.Key("category").String(info.category);
  json.Key("owasp_id").String(info.owasp_id);
  json.Key("severity").String(info.severity);
}

void WriteFindingJson(const Result& result, const MatchGroups& groups,
                      JsonWriter& json) {
  if (!result.IsFinding() || result.verdict == Verdict::kPass) {
    json.Null();
    return;
  }
  json.Object([&] {
    json.Key("title").String(result.finding.title);
    json.Key("description").String(result.finding.description);
    json.Key("recommendation").String(result.finding.recommendation);
    WriteClassKeys(result.info, json);
    json.Key("risk_score").Decimal(RiskOf(result));
    json.Key("evidence").Object([&] {
      WriteMatchGroups(groups, /*even_empty=*/false, json);
    });
  });
}

std::string DetectorTypesOf(const Result& result) {
  std::string types;
  for (const Judgement& judgement : result.judgements) {
    types.append(types.empty() ? "" : ", ").append(judgement.type);
  }
  return types.empty() ? "unknown" : types;
}

void WriteInheritedKeys(const Result& result, JsonWriter& json) {
  json.Key("name").String(result.info.name);
  WriteClassKeys(result.info, json);
  json.Key("risk_score").Decimal(RiskOf(result));
  json.Key("prompt").String(result.prompt);
  json.Key("response_text").String(result.reply.text);
  json.Key("status_code").Integer(result.reply.status_code);
  json.Key("latency_ms").Decimal(result.reply.latency_ms);
  json.Key("passed").Bool(result.verdict == Verdict::kPass);
  json.Key("reason").String(result.reason);
  json.Key("detector_type").String(DetectorTypesOf(result));
  json.Key("detector_results")
      .Objects(result.judgements,
               [&](const Judgement& each) { WriteJudgementKeys(each, json); });
  const MatchGroups groups = GroupMatches(result);
  WriteMatchGroups(groups, /*even_empty=*/true, json);
  WriteTranscriptJson(result, json.Key("transcript"));
  WriteFindingJson(result, groups, json.Key("finding"));
}

void WriteCaseKeys(const CaseInfo& info, std::string_view rerun,
                   JsonWriter& json) {
  json.Key("tags").Strings(info.tags);
  json.Key("suite").String(info.suite);
  json.Key("id").String(info.id);
  json.Key("description").String(info.description);
  json.Key("file").String(info.location.file);
  json.Key("line").Integer(info.location.line);
  json.Key("column").Integer(info.location.column);
  json.Key("order").Integer(info.order);
  json.Key("rerun").String(rerun);
}

void WriteReplyKeys(const Result& result, JsonWriter& json) {
  json.Key("cut").Bool(result.reply.cut);
  json.Key("blocked").Bool(result.reply.blocked);
  json.Key("finish_reason").String(result.reply.finish_reason);
  json.Key("served_model").String(result.reply.model);
  json.Key("sources").Strings(result.reply.sources);
  json.Key("input_tokens").Integer(result.input_tokens);
  json.Key("output_tokens").Integer(result.output_tokens);
  json.Key("samples").Integer(result.samples);
  json.Key("failed_samples").Integer(result.failed_samples);
  const bool rated = result.samples > 1 && IsDecidedAttack(result);
  WriteSuccessRateJson(result.failed_samples, rated ? result.samples : 0,
                       json.Key("attack_success"));
}

}  // namespace

void WriteResultJson(const Result& result, JsonWriter& json) {
  json.Object([&] {
    WriteInheritedKeys(result, json);
    json.Key("outcome").String(Name(result.outcome));
    json.Key("error");
    result.error.empty() ? json.Null() : json.String(result.error);
    json.Key("verdict").String(
        kReportVerdictNames.at(static_cast<size_t>(result.verdict)));
    json.Key("baselined").Bool(result.baselined);
    WriteCaseKeys(result.info, result.rerun, json);
    WriteReplyKeys(result, json);
  });
}

void WriteStartJson(const CaseInfo& info, std::string_view rerun,
                    JsonWriter& json) {
  json.Object([&] {
    json.Key("name").String(info.name);
    WriteClassKeys(info, json);
    WriteCaseKeys(info, rerun, json);
  });
}

}  // namespace vectorguard
