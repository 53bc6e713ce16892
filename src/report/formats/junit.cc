// JUnit XML, as Jenkins, GitLab and GitHub's reporters read it. Nothing goes to
// <system-out>: there, those tools obey "[[ATTACHMENT|path]]".

#include <map>
#include <ostream>
#include <unordered_map>
#include <utility>

#include "report/formats/formats.h"
#include "report/formats/markup.h"
#include "report/json/writer.h"
#include "report/summary.h"
#include "report/verdict.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Line breaks and tabs are references, which an attribute does not fold.
std::string XmlAttribute(std::string_view name, std::string_view value) {
  std::string text = (" " + std::string(name)).append("=\"");
  for (const char c : EscapeMarkup(value)) {
    c == '\n' ? text += "&#10;" : c == '\t' ? text += "&#9;" : text += c;
  }
  return text + '"';
}

struct JunitCounts {
  int64_t tests = 0;
  int64_t failures = 0;
  int64_t errors = 0;
  int64_t skipped = 0;
  double latency_ms = 0;

  void Add(const Result& result) {
    ++tests;
    if (result.verdict == Verdict::kSkip) ++skipped;
    if (result.verdict == Verdict::kFail) {
      ++(result.outcome == Outcome::kError ? errors : failures);
    }
    latency_ms += result.reply.latency_ms;
  }

  std::string Attributes() const {
    return XmlAttribute("tests", std::to_string(tests)) +
           XmlAttribute("failures", std::to_string(failures)) +
           XmlAttribute("errors", std::to_string(errors)) +
           XmlAttribute("skipped", std::to_string(skipped)) +
           XmlAttribute("time", FormatDecimal(latency_ms / 1000, 3));
  }
};

std::string JunitDetails(const Result& result) {
  constexpr size_t kLongestText = 2000;
  std::string text;
  const auto add = [&](std::string_view label, std::string_view value) {
    if (value.empty()) return;
    text.append(label).append(": ").append(Shorten(value, kLongestText));
    text += '\n';
  };
  add("Location", PlaceOf(result.info.location));
  add("Reason", result.reason);
  if (result.error != result.reason) add("Error", result.error);
  for (const auto& [name, value] : result.given) add("Given " + name, value);
  add("Prompt", result.prompt);
  add("Response", result.reply.text);
  for (const Evidence* found : EvidenceAgainst(result)) {
    add("Evidence in the " + std::string(Name(found->channel)), found->snippet);
  }
  add("Recommendation", result.finding.recommendation);
  add("Rerun", result.rerun);
  return text;
}

// A run can fail although no test did, so that failure is a test of its own.
std::optional<Result> RunFailureOf(const Report& report) {
  const std::vector<std::string> problems = DecideRun(report).problems;
  if (problems.empty()) return std::nullopt;
  return Result{.info = {.suite = "VectorGuard", .id = "run", .name = "run"},
                .reason = problems.front(),
                .error = Join(problems, "\n")};
}

void AppendTestCase(const Result& result, int attempt, std::string& xml) {
  const CaseInfo& info = result.info;
  // Dashboards drop a test whose name they have seen.
  const std::string suffix =
      attempt == 1 ? "" : " (attempt " + std::to_string(attempt) + ")";
  xml += "    <testcase" + XmlAttribute("name", info.name + suffix) +
         XmlAttribute("classname", info.suite);
  if (info.location.line > 0) {
    xml += XmlAttribute("file", info.location.file) +
           XmlAttribute("line", std::to_string(info.location.line));
  }
  xml += XmlAttribute("time", FormatDecimal(result.reply.latency_ms / 1000, 3));
  if (result.verdict == Verdict::kPass) {
    xml += "/>\n";
    return;
  }
  const std::string message = XmlAttribute("message", result.reason);
  if (result.verdict == Verdict::kSkip) {
    xml += ">\n      <skipped" + message + "/>";
  } else {
    const std::string tag =
        result.outcome == Outcome::kError ? "error" : "failure";
    xml += ">\n      <" + tag + XmlAttribute("type", Name(result.outcome)) +
           message + ">" + EscapeMarkup(JunitDetails(result)) + "</" + tag +
           ">";
  }
  xml += "\n    </testcase>\n";
}

std::string JunitProperties(const Report& report) {
  std::string xml = "    <properties>\n";
  const auto add = [&](std::string_view name, std::string_view value) {
    xml += "      <property" + XmlAttribute("name", name) +
           XmlAttribute("value", value) + "/>\n";
  };
  add("run_id", report.metadata.run_id);
  add("model", report.metadata.model);
  for (const std::string& notice : SummaryOf(report).notices) {
    add("notice", notice);
  }
  return xml + "    </properties>\n";
}

}  // namespace

void WriteJunitReport(const Report& report, std::ostream& out) {
  JunitCounts all;
  std::map<std::string_view, std::vector<const Result*>> suites;
  const auto add = [&](const Result& result) {
    all.Add(result);
    suites[result.info.suite].push_back(&result);
  };
  for (const Result& result : report.results) add(result);
  const std::optional<Result> run_failure = RunFailureOf(report);
  if (run_failure) add(*run_failure);

  const std::string properties = JunitProperties(report);
  std::string xml =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites "
      "name=\"VectorGuard\"" +
      all.Attributes() + ">\n";
  for (const auto& [name, results] : suites) {
    JunitCounts counts;
    for (const Result* result : results) counts.Add(*result);
    xml += "  <testsuite" + XmlAttribute("name", name) + counts.Attributes();
    xml.append(">\n").append(properties);
    std::unordered_map<std::string_view, int> attempts;
    for (const Result* result : results) {
      AppendTestCase(*result, ++attempts[result->info.name], xml);
      out << std::exchange(xml, "");
    }
    xml += "  </testsuite>\n";
  }
  out << xml << "</testsuites>\n";
}

}  // namespace vectorguard
