// SARIF 2.1.0. Each case with a finding is a rule, since code scanning takes
// the severity and the advice from the rule.

#include <cctype>
#include <filesystem>
#include <functional>
#include <unordered_set>
#include <utility>

#include "core/taxonomy.h"
#include "report/formats/formats.h"
#include "report/json/writer.h"
#include "report/summary.h"
#include "report/verdict.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// In a SARIF message "{0}" is a placeholder and "[text](target)" a link.
void WriteSarifMessage(std::string_view text, JsonWriter& json) {
  std::string inert;
  for (const char c : Printable(text)) {
    if (c == '{' || c == '}') inert += c;
    if (c == '(' && inert.ends_with(']')) inert += ' ';
    inert += c;
  }
  json.Object([&] { json.Key("text").String(inert); });
}

std::string UriOfPath(const std::filesystem::path& file) {
  constexpr std::string_view kUnescaped = "/-._~";
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string path = file.generic_string();
  std::string uri = file.has_root_directory() ? "file://" : "";
  if (file.root_name().string().ends_with(':')) {  // A drive of Windows.
    uri += "/" + path.substr(0, 2);
    path.erase(0, 2);
  } else if (file.has_root_name()) {  // A server, whose "//" is in `path`.
    uri = "file:";
  }
  for (const char c : path) {
    const auto byte = static_cast<uint8_t>(c);
    if ((byte < 0x80 && std::isalnum(byte) != 0) ||
        kUnescaped.find(c) != std::string_view::npos) {
      uri += c;
    } else {
      uri.append({'%', kDigits[byte >> 4], kDigits[byte & 15]});
    }
  }
  return uri;
}

void WriteSarifLocations(const Location& location, JsonWriter& json) {
  if (location.file.empty()) return;
  const std::filesystem::path file(location.file);
  json.Key("locations").Objects(std::array{location}, [&](const Location& at) {
    json.Key("physicalLocation").Object([&] {
      json.Key("artifactLocation").Object([&] {
        json.Key("uri").String(UriOfPath(file.lexically_normal()));
      });
      json.Key("region").Object([&] {
        json.Key("startLine").Integer(std::max(at.line, 1));
        json.Key("startColumn").Integer(std::max(at.column, 1));
      });
    });
  });
}

Severity SeverityOfCase(const CaseInfo& info) {
  return ParseSeverity(info.severity).value_or(Severity::kUnknown);
}

bool IsSecurityFinding(const Result& result) {
  return result.IsFinding() && !result.info.IsControl();
}

std::string_view SarifLevel(const Result& result) {
  const Severity severity = SeverityOfCase(result.info);
  if (!result.IsFinding() || severity <= Severity::kLow) return "note";
  return IsSecurityFinding(result) && severity >= Severity::kHigh ? "error"
                                                                  : "warning";
}

// In the order of Severity. GitHub reads over 9 as critical, from 7 as high and
// from 4 as medium.
constexpr std::array<std::string_view, 6> kSecuritySeverities = {
    "0.1", "2.0", "4.0", "5.5", "8.0", "9.5"};

void WriteSarifRuleKeys(const Result& result, JsonWriter& json) {
  const CaseInfo& info = result.info;
  const auto describe = [&](std::string_view key, std::string_view text) {
    WriteSarifMessage(Shorten(text.empty() ? info.name : text, 1000),
                      json.Key(key));
  };
  const Finding& finding = result.finding;
  json.Key("id").String(info.Key());
  describe("shortDescription",
           finding.title.empty() ? "" : info.name + ": " + finding.title);
  describe("fullDescription",
           info.description.empty() ? finding.description : info.description);
  describe("help", finding.recommendation);
  json.Key("defaultConfiguration").Object([&] {
    json.Key("level").String(SarifLevel(result));
  });
  json.Key("properties").Object([&] {
    std::vector<std::string> tags = {OwaspGroup(info)};
    for (std::string& code : Classify(info.owasp_id, info.tags).All()) {
      // Code scanning knows a weakness by this form of its name.
      if (code.starts_with("CWE-")) code = "external/cwe/" + AsciiLower(code);
      if (code != tags.front()) tags.push_back(std::move(code));
    }
    if (IsSecurityFinding(result)) {
      tags.emplace_back("security");
      json.Key("security-severity")
          .String(kSecuritySeverities.at(
              static_cast<size_t>(SeverityOfCase(info))));
    }
    json.Key("tags").Strings(tags);
  });
}

std::string SarifTextOf(const Result& result) {
  std::string text = result.info.name + ": " + result.reason;
  const std::vector<const Evidence*> evidence = EvidenceAgainst(result);
  if (!evidence.empty() && !evidence[0]->snippet.empty()) {
    text += "\nEvidence: " + evidence[0]->snippet;
  }
  return text;
}

void WriteSarifResultKeys(const Result& result, bool has_baseline,
                          JsonWriter& json) {
  json.Key("ruleId").String(result.info.Key());
  json.Key("level").String(SarifLevel(result));
  WriteSarifMessage(SarifTextOf(result), json.Key("message"));
  WriteSarifLocations(result.info.location, json);
  json.Key("partialFingerprints").Object([&] {
    json.Key("finding/v1")
        .String(Hex(StableHash(result.info.Key() + " " +
                               Describe(WithoutDetails(FindingsOf(result))))));
    // GitHub knows an alert by this key alone. A case's name outlasts its line.
    json.Key("primaryLocationLineHash")
        .String(Hex(StableHash(result.run_name + "/" + result.info.Key())) +
                ":1");
  });
  if (has_baseline) {
    json.Key("baselineState").String(result.baselined ? "unchanged" : "new");
  }
  json.Key("properties").Object([&] {
    json.Key("outcome").String(Name(result.outcome));
    json.Key("rerun").String(result.rerun);
  });
}

// What kept the run from looking is a notification, not a result.
void WriteSarifInvocationKeys(const Report& report, JsonWriter& json) {
  bool successful = !report.metadata.dry_run;
  const auto notify = [&](std::string_view level, std::string_view text,
                          const Location& location = {}) {
    successful = successful && level != "error";
    json.Object([&] {
      json.Key("level").String(level);
      WriteSarifMessage(text, json.Key("message"));
      WriteSarifLocations(location, json);
    });
  };
  json.Key("toolExecutionNotifications").Array([&] {
    for (const std::string& problem : DecideRun(report).problems)
      notify("error", problem);
    for (const std::string& notice : SummaryOf(report).notices) {
      notify("warning", notice);
    }
    for (const Result& result : report.results) {
      if (result.outcome != Outcome::kError) continue;
      notify("error", SarifTextOf(result), result.info.location);
    }
  });
  json.Key("executionSuccessful").Bool(successful);
}

void WriteSarifDriver(const std::vector<const Result*>& results,
                      JsonWriter& json) {
  json.Key("driver").Object([&] {
    json.Key("name").String("VectorGuard");
    json.Key("version").String(VECTORGUARD_VERSION);
    json.Key("rules").Array([&] {
      std::unordered_set<std::string> written;
      for (const Result* result : results) {
        if (!written.insert(result->info.Key()).second) continue;
        json.Object([&] { WriteSarifRuleKeys(*result, json); });
      }
    });
  });
}

}  // namespace

void WriteSarifReport(const Report& report, std::ostream& out) {
  const std::vector<const Result*> results =
      WorstFirst(report, [](const Result& result) {
        return result.baselined || (result.verdict == Verdict::kFail &&
                                    result.outcome != Outcome::kError);
      });
  JsonWriter json(out);
  const auto write_run_keys = [&] {
    json.Key("tool").Object([&] { WriteSarifDriver(results, json); });
    json.Key("invocations").Array([&] {
      json.Object([&] { WriteSarifInvocationKeys(report, json); });
    });
    json.Key("results").Objects(results, [&](const Result* result) {
      WriteSarifResultKeys(*result, report.baseline.has_value(), json);
    });
  };
  json.Object([&] {
    json.Key("$schema").String("https://json.schemastore.org/sarif-2.1.0.json");
    json.Key("version").String("2.1.0");
    json.Key("runs").Array([&] { json.Object(write_run_keys); });
  });
  out << '\n';
}

}  // namespace vectorguard
