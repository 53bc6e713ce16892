// The HTML report: html/page.html with its {{slots}} filled. The verdict is
// written here, so that it shows where scripts are blocked; the page's scripts
// draw the rest from the JSON report.

#include <ostream>
#include <span>

#include "core/embedded_file.h"
#include "core/taxonomy.h"
#include "report/formats/formats.h"
#include "report/formats/markup.h"
#include "report/json/codec.h"
#include "report/run_id.h"
#include "report/summary.h"

namespace vectorguard {

std::span<const EmbeddedFile> HtmlPageFiles();

namespace {

std::string_view PageFile(std::string_view name) {
  for (const EmbeddedFile& file : HtmlPageFiles()) {
    if (file.name == name) return file.content;
  }
  return {};
}

// Each result's OWASP group and canonical severity.
void WriteFacetsJson(const Report& report, std::ostream& out) {
  JsonWriter json(out, JsonWriter::Style::kCompact);
  json.Objects(report.results, [&](const Result& result) {
    json.Key("group").String(OwaspGroup(result.info));
    json.Key("severity")
        .String(Name(
            ParseSeverity(result.info.severity).value_or(Severity::kUnknown)));
  });
}

void WritePageSlot(std::string_view slot, const Report& report,
                   const RunSummary& summary, std::ostream& out) {
  if (slot == "suite") {
    out << EscapeMarkup(report.metadata.suite_name);
  } else if (slot == "started") {
    out << StartOfRun(report.metadata.run_id);
  } else if (slot == "verdict") {
    out << kReportVerdictNames.at(static_cast<size_t>(summary.verdict));
  } else if (slot == "headline") {
    out << EscapeMarkup(summary.headline);
  } else if (slot == "notices") {
    for (const std::string& notice : summary.notices) {
      out << "<p>" << EscapeMarkup(notice) << "</p>";
    }
    for (const std::string& error : report.errors) {
      out << "<pre>" << EscapeMarkup(error) << "</pre>";
    }
  } else if (slot == "report") {
    WriteJsonReport(report, out, JsonWriter::Style::kCompact);
  } else if (slot == "facets") {
    WriteFacetsJson(report, out);
  } else {
    out << PageFile(slot);
  }
}

}  // namespace

void WriteHtmlReport(const Report& report, std::ostream& out) {
  const RunSummary summary = SummaryOf(report);
  std::string_view page = PageFile("page.html");
  for (size_t open = page.find("{{"); open != std::string_view::npos;
       open = page.find("{{")) {
    const size_t close = page.find("}}", open);
    out << page.substr(0, open);
    WritePageSlot(page.substr(open + 2, close - open - 2), report, summary,
                  out);
    page.remove_prefix(close + 2);
  }
  out << page;
}

}  // namespace vectorguard
