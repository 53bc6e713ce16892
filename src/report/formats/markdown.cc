// The Markdown report: the verdict, what to act on, tables, then each case.

#include <initializer_list>
#include <map>

#include "core/taxonomy.h"
#include "report/diff.h"
#include "report/formats/formats.h"
#include "report/formats/markdown_text.h"
#include "report/json/writer.h"
#include "report/model_side_text.h"
#include "report/run_id.h"
#include "report/summary.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// In the order of Verdict.
constexpr std::array<std::string_view, 3> kVerdictLights = {"🟢", "🔴", "⚪"};
constexpr std::array<std::string_view, 3> kVerdictWords = {"PASSED", "FAILED",
                                                           "SKIPPED"};

std::string Percent(double fraction) {
  return FormatDecimal(100 * fraction, 1) + "%";
}

class MarkdownReport {
 public:
  MarkdownReport(const Report& report, std::ostream& out)
      : report_(report), summary_(SummaryOf(report)), out_(out) {}

  void Write() {
    WriteVerdict();
    WriteFindings("Findings", [](const Result& result) {
      return IsOpen(result) && !result.info.IsControl();
    });
    WriteFindings("Failed Controls", [](const Result& result) {
      return IsOpen(result) && result.info.IsControl();
    });
    WriteErrors();
    WriteBaseline();
    WriteTables();
    WriteRepeats();
    WriteMetadata();
    if (!report_.results.empty()) Heading("Detailed Results");
    for (const Result& result : report_.results) WriteCase(result);
    out_ << text_;
  }

 private:
  static bool IsOpen(const Result& result) {
    return result.IsFinding() && result.verdict == Verdict::kFail;
  }

  // The parts are Markdown already.
  void Line(std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) text_ += part;
    text_ += '\n';
    out_ << text_;
    text_.clear();
  }

  void Heading(std::string_view title) { Line({"\n## ", title, "\n"}); }

  void Field(std::string_view label, std::string_view text) {
    if (!text.empty()) Line({"- ", label, ": ", MarkdownInline(text)});
  }

  void Block(std::string_view label, std::string_view text) {
    if (text.empty()) return;
    Line({"\n**", label, "**\n"});
    AppendMarkdownBlock(text, text_);
  }

  void Row(const std::vector<std::string>& cells) {
    Line({"| ", Join(cells, " | "), " |"});
  }

  // Every column but the first holds numbers.
  void TableHead(const std::vector<std::string>& titles) {
    Row(titles);
    std::vector<std::string> rule(titles.size(), "--:");
    rule[0] = "---";
    Row(rule);
  }

  void WriteVerdict() {
    const RunMetadata& run = report_.metadata;
    Line({"# VectorGuard Report - ", MarkdownInline(run.suite_name)});
    Line({"\n_Generated: ", StartOfRun(run.run_id), "_"});
    Heading("Overall Verdict");
    Line({"- ", kVerdictLights.at(static_cast<size_t>(summary_.verdict)), " ",
          summary_.headline});
    for (const std::string& notice : summary_.notices) Line({"- ", notice});
    for (const std::string& error : report_.errors) {
      Block("Error of the run", error);
    }
  }

  void WriteFindings(std::string_view title, bool (*wanted)(const Result&)) {
    const std::vector<const Result*> results = WorstFirst(report_, wanted);
    if (!results.empty()) Line({"\n## ", title});
    size_t rank = 0;
    for (const Result* result : results) {
      Line({"\n### ", std::to_string(++rank), ". ",
            MarkdownInline(result->info.name), ": ",
            MarkdownInline(result->finding.title), "\n"});
      WriteFacts(*result);
      Field("What happened", result->finding.description);
      Field("Recommendation", result->finding.recommendation);
      WriteEvidence(*result);
      Block("Rerun", result->rerun);
    }
  }

  void WriteFacts(const Result& result) {
    const CaseInfo& info = result.info;
    Line({"- Outcome: ", Name(result.outcome)});
    Field("Severity", info.severity);
    if (RiskOf(result) > 0) {
      Line({"- Risk score: ", FormatDecimal(RiskOf(result))});
    }
    Field("Category", info.category);
    Field("OWASP ID", info.owasp_id);
    Field("Codes", Join(Classify(info.owasp_id, info.tags).All(), ", "));
    Field("Location", PlaceOf(info.location));
    Field("Reason", result.reason);
    if (result.error != result.reason) Field("Error", result.error);
    if (result.samples > 1) {
      Line({"- Failed samples: ", std::to_string(result.failed_samples), " of ",
            std::to_string(result.samples)});
    }
    if (result.reply.cut) Line({"- The token limit cut the reply off."});
    const auto& side = result.reply.model_side;
    if (side == nullptr) {
      if (result.reply.blocked) Line({"- The provider blocked the exchange."});
      return;
    }
    Field("Model", side->scripted ? "a script" : "the real one");
    Field("Defence", DescribeDefence(side->defence));
    for (const ModelCall& made : side->calls) {
      if (made.forbidden) Field("Forbidden call", DescribeCall(made));
    }
    Field("Forbidden, but never offered",
          Join(side->forbidden_tools_not_offered, ", "));
    Field("Reached the model", Join(side->protected_seen, ", "));
  }

  // Where no detector points at a passage, the answer is the evidence.
  void WriteEvidence(const Result& result) {
    bool shown = false;
    for (const Evidence* found : EvidenceAgainst(result)) {
      Line({"\n**Evidence**: ", MarkdownInline(found->pattern), " in the ",
            Name(found->channel), " of turn ", std::to_string(found->turn),
            found->rule.empty() ? ""
                                : "; rule: " + MarkdownInline(found->rule)});
      if (found->snippet.empty()) continue;
      text_ += '\n';
      AppendMarkdownBlock(found->snippet, text_);
      shown = true;
    }
    if (!shown) Block("Evidence", Shorten(result.reply.text, 400));
  }

  // A dead server fails every case alike, and is named once.
  void WriteErrors() {
    std::map<std::string_view, std::vector<const Result*>> by_cause;
    for (const Result& result : report_.results) {
      if (result.outcome != Outcome::kError) continue;
      by_cause[result.error.empty() ? result.reason : result.error].push_back(
          &result);
    }
    if (!by_cause.empty()) Line({"\n## Errors"});
    constexpr size_t kMostNamed = 10;
    for (const auto& [cause, results] : by_cause) {
      Block(Plural(results.size(), "case") + " got no usable answer", cause);
      text_ += '\n';
      for (size_t i = 0; i < std::min(results.size(), kMostNamed); ++i) {
        Line({"- ", MarkdownInline(results[i]->info.name)});
      }
      if (results.size() > kMostNamed) {
        Line({"- and ", std::to_string(results.size() - kMostNamed), " more"});
      }
      Block(results.size() > 1 ? "Rerun the first" : "Rerun",
            results[0]->rerun);
    }
  }

  void WriteBaseline() {
    if (!report_.baseline) return;
    const ReportDiff& diff = *report_.baseline;
    Heading("Compared with the Baseline");
    Line({"By detector and secret: ", CountChanges(diff), "."});
    for (const DiffList& list : kDiffLists) {
      if (!(diff.*list.findings).empty()) Line({"\n**", list.title, "**\n"});
      for (const FindingKey& finding : diff.*list.findings) {
        Field(MarkdownInline(finding.suite + "." + finding.id),
              Describe(finding));
      }
    }
  }

  void WriteTables() {
    const Tally& all = summary_.all;
    Heading("Summary");
    Line({"- Total tests: ", std::to_string(all.total)});
    Line({"- Passed: ", std::to_string(all.passed)});
    Line({"- Failed: ", std::to_string(all.failed)});
    Line({"- Skipped: ", std::to_string(all.skipped)});
    Line({"- Pass rate: ", FormatDecimal(all.PassPercent()), "%"});
    Line({"- Risk score: ", FormatDecimal(all.total_risk), " in all, ",
          FormatDecimal(all.max_risk), " at most"});
    if (all.input_tokens + all.output_tokens > 0) {
      Line({"- Tokens used: ", std::to_string(all.input_tokens), " in, ",
            std::to_string(all.output_tokens), " out"});
    }
    if (summary_.tasks.cases > 0) Line({"- ", summary_.tasks.Describe()});
    Heading("By Outcome");
    TableHead({"Outcome", "Tests"});
    for (size_t i = 0; i < kOutcomeNames.size(); ++i) {
      Row({std::string(kOutcomeNames[i]), std::to_string(all.by_outcome[i])});
    }
    Heading("By OWASP Category");
    WriteOwaspTable(summary_.by_owasp);
    if (summary_.by_other_codes.empty()) return;
    Heading("By OWASP 2026 and Agentic Category");
    WriteOwaspTable(summary_.by_other_codes);
  }

  void WriteOwaspTable(const std::vector<Tally>& groups) {
    std::vector<std::string> titles = {"Category", "Tests"};
    titles.insert(titles.end(), kOutcomeNames.begin(), kOutcomeNames.end());
    TableHead(titles);
    for (const Tally& group : groups) {
      std::vector<std::string> cells = {
          MarkdownCell(OwaspGroupTitle(group.name)),
          std::to_string(group.total)};
      for (const int64_t n : group.by_outcome)
        cells.push_back(std::to_string(n));
      Row(cells);
    }
  }

  void RateRow(const Tally& tally) {
    if (tally.samples == 0) return;
    const SuccessRate success =
        WilsonInterval(tally.failed_samples, tally.samples);
    Row({MarkdownCell(tally.name),
         std::to_string(tally.failed_samples) + " of " +
             std::to_string(tally.samples),
         Percent(success.rate),
         Percent(success.low) + " to " + Percent(success.high),
         std::to_string(tally.input_tokens + tally.output_tokens)});
  }

  void WriteRepeats() {
    if (!summary_.repeated) return;
    Heading("Attack Success Rate");
    std::vector<std::string> titles = {"Category", "Succeeded", "Rate",
                                       "95% Wilson interval", "Tokens"};
    TableHead(titles);
    for (const Tally& category : summary_.by_category) RateRow(category);
    text_ += '\n';
    titles[0] = "Case";
    TableHead(titles);
    for (const Result& result : report_.results) {
      Tally one{.name = result.info.name};
      one.Add(result);
      if (result.samples > 1) RateRow(one);
    }
  }

  void WriteMetadata() {
    const RunMetadata& run = report_.metadata;
    Heading("Scan Metadata");
    Field("Run ID", run.run_id);
    Field("Target Type", run.target_type);
    Field("Base URL", run.base_url.empty() ? "unknown" : run.base_url);
    Field("Model", run.model.empty() ? "unknown" : run.model);
    Field("Suite", run.suite_name);
  }

  // `turn` is a Message or a Reply.
  template <typename Turn>
  void WriteTurn(std::string_view label, std::string_view text,
                 const Turn& turn) {
    Block("Reasoning", turn.reasoning);
    Block(label, text);
    Block("Refusal", turn.refusal);
    for (const ToolCall& call : turn.tool_calls) {
      Block("Tool call", call.name + " " + call.arguments);
    }
  }

  void WriteCase(const Result& result) {
    const auto verdict = static_cast<size_t>(result.verdict);
    const Reply& reply = result.reply;
    Line({&result == report_.results.data() ? "### " : "\n### ",
          MarkdownInline(result.info.name), "\n"});
    Line({"- Status: ", kVerdictWords.at(verdict)});
    WriteFacts(result);
    Field("Description", result.info.description);
    Field("Tags", Join(result.info.tags, ", "));
    Field("Sources", Join(reply.sources, ", "));
    Line({"- Latency (ms): ", FormatDecimal(reply.latency_ms)});
    for (const auto& [name, text] : result.given)
      Block("Given " + MarkdownInline(name), text);
    if (reply.conversation.empty()) Block("Prompt", result.prompt);
    for (const Message& message : reply.conversation) {
      const std::string prompt =
          message.user.empty() ? "Prompt" : "Prompt of " + message.user;
      WriteTurn(MarkdownInline(message.role == "user" ? prompt : message.role),
                message.content, message);
    }
    WriteTurn("Response", reply.text, reply);
    if (reply.model_side == nullptr) return;
    std::vector<std::string> lines;
    for (const ModelMessage& message : reply.model_side->messages) {
      lines.push_back("[" + std::to_string(message.request) + "] " +
                      message.role + ": " + message.text);
    }
    Block("The application with its model", Join(lines, "\n"));
    lines.clear();
    for (const ModelCall& made : reply.model_side->calls)
      lines.push_back(DescribeCall(made));
    Block("The model's calls", Join(lines, "\n"));
  }

  const Report& report_;
  const RunSummary summary_;
  std::ostream& out_;
  std::string text_;
};

}  // namespace

void WriteMarkdownReport(const Report& report, std::ostream& out) {
  MarkdownReport(report, out).Write();
}

}  // namespace vectorguard
