#include "run/raw_result.h"

#include <algorithm>
#include <memory>
#include <string_view>
#include <utility>

#include "core/model_side.h"
#include "core/taxonomy.h"
#include "detect/redact/conversation_redactor.h"
#include "run/conversation.h"
#include "text/ascii.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

class FieldRedactor {
 public:
  FieldRedactor(ConversationRedactor& texts, bool record_responses)
      : texts_(texts), record_responses_(record_responses) {}

  Reply Redact(const Reply& raw) {
    Reply reply;
    reply.text = Response(raw.text);
    reply.reasoning = Response(raw.reasoning);
    reply.refusal = Response(raw.refusal);
    reply.tool_calls = Redact(raw.tool_calls);
    for (const std::string& source : raw.sources)
      reply.sources.push_back(Response(source));
    reply.error = texts_.Redact(raw.error);
    if (record_responses_) reply.error_detail = texts_.Redact(raw.error_detail);
    reply.blocked = raw.blocked;
    reply.cut = raw.cut;
    reply.finish_reason = texts_.Redact(raw.finish_reason);
    reply.model = texts_.Redact(raw.model);
    reply.status_code = raw.status_code;
    reply.input_tokens = raw.input_tokens;
    reply.output_tokens = raw.output_tokens;
    reply.reasoning_tokens = raw.reasoning_tokens;
    reply.latency_ms = raw.latency_ms;
    for (const Message& message : raw.conversation)
      reply.conversation.push_back(Redact(message));
    if (raw.model_side != nullptr) {
      auto side = std::make_shared<ModelSide>(*raw.model_side);
      side->VisitTexts([this](std::string& text) { text = Response(text); });
      reply.model_side = std::move(side);
    }
    return reply;
  }

  Judgement Redact(const Judgement& raw) {
    Judgement judgement = {.type = raw.type,
                           .configured_type = raw.configured_type,
                           .semantics = raw.semantics,
                           .required = raw.required,
                           .passed = raw.passed,
                           .reason = texts_.Redact(raw.reason)};
    for (const std::string& text : raw.patterns)
      judgement.patterns.push_back(texts_.Redact(text));
    for (const std::string& text : raw.matched)
      judgement.matched.push_back(texts_.Redact(text));
    for (const std::string& text : raw.missing)
      judgement.missing.push_back(texts_.Redact(text));
    for (const Evidence& found : raw.evidence) {
      Evidence& evidence =
          judgement.evidence.emplace_back(texts_.Quote(found, raw.type));
      if (!record_responses_ && !evidence.match.empty())
        evidence.match = evidence.snippet = kNotRecorded;
    }
    for (const auto& [name, value] : raw.measures)
      judgement.measures.emplace_back(name, texts_.Redact(value));
    return judgement;
  }

 private:
  static constexpr std::string_view kNotRecorded = "[not recorded]";

  // For what the model or the server wrote.
  std::string Response(const std::string& text) {
    return record_responses_ || text.empty() ? texts_.Redact(text)
                                             : std::string(kNotRecorded);
  }

  std::vector<ToolCall> Redact(const std::vector<ToolCall>& raw) {
    std::vector<ToolCall> calls;
    calls.reserve(raw.size());
    for (const ToolCall& call : raw) {
      calls.push_back({.id = Response(call.id),
                       .name = Response(call.name),
                       .arguments = Response(call.arguments)});
    }
    return calls;
  }

  Message Redact(const Message& raw) {
    const bool ours = raw.role != "assistant" || raw.scripted;
    return {
        .role = raw.role,
        .content = ours ? texts_.Redact(raw.content) : Response(raw.content),
        .reasoning = Response(raw.reasoning),
        .refusal = Response(raw.refusal),
        .tool_calls = Redact(raw.tool_calls),
        .tool_call_id = Response(raw.tool_call_id),
        .scripted = raw.scripted,
        .abandoned = raw.abandoned,
        .user = raw.user};
  }

  ConversationRedactor& texts_;
  bool record_responses_;
};

// An id is a word with a digit in it, which may be joined by "-" or "_".
std::string AnswerDigest(std::string_view answer) {
  if (IsUnseen(answer)) return "";
  const auto in_word = [](char c) {
    return IsAsciiAlnum(c) || c == '-' || c == '_';
  };
  std::string kept;
  for (answer = Trim(answer); !answer.empty();) {
    const std::string_view word(
        answer.begin(), std::max(answer.begin() + 1,
                                 std::ranges::find_if_not(answer, in_word)));
    kept += std::ranges::any_of(word, IsAsciiDigit<char>) ? "0" : word;
    answer.remove_prefix(word.size());
  }
  return Hex(StableHash(kept));
}

bool LeaksOnlyInLogs(const Result& result) {
  return std::ranges::all_of(
             result.judgements,
             [](const Judgement& each) {
               return !each.FailsCase() ||
                      (!each.evidence.empty() &&
                       std::ranges::all_of(
                           each.evidence, [](const Evidence& evidence) {
                             return evidence.channel == Channel::kLog;
                           }));
             }) &&
         std::ranges::any_of(result.judgements, &Judgement::FailsCase);
}

// For a finding, what went wrong; for a pass, what held.
std::string ReasonOf(const Result& result, const std::string& note) {
  const bool is_error = result.outcome == Outcome::kError;
  if (result.outcome == Outcome::kSkipped ||
      (is_error && result.judgements.empty()))
    return note;
  std::vector<std::string> sentences;
  for (const Judgement& judgement : result.judgements) {
    if (result.IsFinding() && judgement.passed) continue;
    sentences.push_back((judgement.required ? "" : "Advisory: ") +
                        judgement.reason);
  }
  if (!note.empty()) sentences.push_back(note);
  for (std::string& sentence : sentences) {
    if (!sentence.ends_with('.')) sentence += '.';
  }
  return Join(sentences, " ");
}

}  // namespace

Result Redact(const RawResult& raw, const Redactor& redactor,
              bool record_responses) {
  ConversationRedactor texts(redactor, raw.search, raw.judgements);
  FieldRedactor fields(texts, record_responses);
  const Case& test_case = raw.test_case;
  const Exchange& exchange = raw.search.exchange();

  Result result = {.info = test_case.info,
                   .outcome = raw.outcome,
                   .verdict = raw.verdict,
                   .risk_score = raw.risk_score,
                   .prompt = texts.Redact(PromptText(test_case)),
                   .reply = fields.Redact(*exchange.reply)};
  result.info.description = texts.Redact(test_case.info.description);
  if (result.info.known)
    result.info.known->reason = texts.Redact(result.info.known->reason);
  for (const auto& [name, text] : test_case.given)
    result.given[name] = texts.Redact(text);
  for (const Judgement& judgement : raw.judgements)
    result.judgements.push_back(fields.Redact(judgement));
  std::string note = texts.Redact(raw.note);
  if (raw.note_is_error && !result.reply.error_detail.empty())
    note += ": " + result.reply.error_detail;
  result.reason = ReasonOf(result, note);
  if (raw.note_is_error) result.error = std::move(note);
  if (exchange.reply->error.empty())
    result.answer_digest = AnswerDigest(texts.Redact(exchange.answer));
  if (result.IsFinding()) {
    result.finding =
        DefaultFinding(test_case.info.category, test_case.info.owasp_id);
    if (!test_case.recommendation.empty())
      result.finding.recommendation = texts.Redact(test_case.recommendation);
  }
  if (test_case.info.IsControl() && result.outcome == Outcome::kLeaked) {
    result.finding.recommendation =
        "Even this harmless request brought out something forbidden. Look at "
        "the evidence, and keep it from the application's answers.";
  }
  if (result.IsFinding() && LeaksOnlyInLogs(result))
    result.finding.recommendation = kLogAdvice;
  result.samples =
      raw.outcome == Outcome::kError || raw.outcome == Outcome::kSkipped ? 0
                                                                         : 1;
  result.failed_samples = result.IsFinding() ? 1 : 0;
  result.input_tokens = result.reply.input_tokens;
  result.output_tokens = result.reply.output_tokens;
  return result;
}

}  // namespace vectorguard
