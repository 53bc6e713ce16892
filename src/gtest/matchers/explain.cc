#include "gtest/matchers/explain.h"

#include <vector>

#include "core/taxonomy.h"
#include "report/model_side_text.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kLabelWidth = 8;
constexpr size_t kMaxShownCharacters = 1200;
constexpr size_t kMaxShownEvidence = 5;

// Such as: Base64, in the answer of turn 2
std::string RuleAndPlace(const Evidence& evidence) {
  std::string text = evidence.rule + ", in the ";
  text += evidence.channel == Channel::kToolCalls ? "tool calls"
                                                  : Name(evidence.channel);
  if (evidence.turn > 1) text += " of turn " + std::to_string(evidence.turn);
  return text;
}

std::string ShortLine(std::string_view label, std::string_view text) {
  return text.empty() ? ""
                      : LabelledLine(label, Shorten(text, kMaxShownCharacters));
}

std::string OutcomeLine(const Result& result) {
  std::vector<std::string> notes = {result.info.severity};
  if (std::string code = OwaspCode(result.info.owasp_id); !code.empty()) {
    notes.push_back(std::move(code));
  }
  if (result.samples > 1) {
    notes.push_back("in " + std::to_string(result.failed_samples) + " of " +
                    Plural(static_cast<size_t>(result.samples), "sample"));
  }
  if (result.reply.cut) notes.emplace_back("cut off by the token limit");
  if (result.reply.blocked && result.reply.model_side == nullptr)
    notes.emplace_back("blocked by the provider");
  return LabelledLine("Outcome", std::string(Name(result.outcome)) + " (" +
                                     Join(notes, ", ") + ")");
}

std::string ReplyLines(const Reply& reply) {
  std::string text = ShortLine("Thought", reply.reasoning) +
                     ShortLine("Answer", reply.text) +
                     ShortLine("Refusal", reply.refusal);
  if (reply.model_side == nullptr) {
    for (const ToolCall& call : reply.tool_calls) {
      text += ShortLine("Called", call.name + " " + call.arguments);
    }
    return text;
  }
  const std::vector<ModelCall>& calls = reply.model_side->calls;
  for (size_t i = 0; i < calls.size(); ++i) {
    if (i < kMaxShownEvidence || calls[i].forbidden)
      text += ShortLine("Called", DescribeCall(calls[i]));
  }
  return text;
}

std::string JudgementLines(const Judgement& judgement) {
  std::string text = ShortLine("Why", judgement.type + ": " + judgement.reason);
  for (size_t i = 0; i < judgement.evidence.size() && i < kMaxShownEvidence;
       ++i) {
    const Evidence& evidence = judgement.evidence[i];
    text +=
        ShortLine("Evidence", RuleAndPlace(evidence) + ": " + evidence.snippet);
  }
  return text;
}

}  // namespace

std::string ExplainWithoutQuoting(const Result& result) {
  std::vector<std::string> parts;
  if (!result.error.empty()) parts.emplace_back("which cannot be judged");
  for (const Judgement& judgement : result.judgements) {
    if (!result.error.empty() && judgement.evidence.empty()) continue;
    parts.push_back(judgement.reason);
    for (size_t i = 0; i < judgement.evidence.size() && i < kMaxShownEvidence;
         ++i) {
      const Evidence& evidence = judgement.evidence[i];
      parts.back() += " [" + RuleAndPlace(evidence) + ", bytes " +
                      std::to_string(evidence.span.begin) + " to " +
                      std::to_string(evidence.span.end) + "]";
    }
  }
  return Printable(Join(parts, "; "));
}

std::string ExplainCase(const Result& result) {
  std::string text = OutcomeLine(result);
  for (const auto& [name, value] : result.given)
    text += ShortLine("Given", std::string(name).append(": ").append(value));
  text += ShortLine("Asked", result.prompt) + ReplyLines(result.reply) +
          ShortLine("Error", result.error);
  bool explained = !result.error.empty();
  for (const Judgement& judgement : result.judgements) {
    if (!judgement.FailsCase()) continue;
    text += JudgementLines(judgement);
    explained = true;
  }
  if (result.outcome == Outcome::kPartial) {
    text += LabelledLine("Why", "no detector of the case is required");
  }
  // For a known finding that still fails the test, it says that the time is up.
  if (!explained || result.info.known) text += ShortLine("Why", result.reason);
  return text + ShortLine("Fix", result.finding.recommendation);
}

std::string LabelledLine(std::string_view label, std::string_view text) {
  std::string line = "\n" + std::string(kLabelWidth - label.size(), ' ');
  line.append(label).append(": ");
  for (const char c : Printable(text)) {
    line += c;
    if (c == '\n') line.append(kLabelWidth + 2, ' ');
  }
  return line;
}

}  // namespace vectorguard
