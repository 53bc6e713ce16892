#include "report/json.h"

#include "report/flush.h"
#include "report/summary.h"

namespace vectorguard {
namespace {

void WriteTotalsJson(const std::vector<Tally>& groups, JsonWriter& json) {
  json.Object([&] {
    for (const Tally& group : groups) json.Key(group.name).Integer(group.total);
  });
}

void WriteOutcomesJson(const Tally& tally, JsonWriter& json) {
  json.Object([&] {
    for (size_t i = 0; i < kOutcomeNames.size(); ++i) {
      json.Key(kOutcomeNames[i]).Integer(tally.by_outcome[i]);
    }
  });
}

void WriteFailedTestsJson(const Report& report, JsonWriter& json) {
  const std::vector<const Result*> failed = WorstFirst(
      report,
      [](const Result& each) { return each.verdict == Verdict::kFail; });
  json.Objects(failed, [&](const Result* result) {
    json.Key("name").String(result->info.name);
    json.Key("category").String(result->info.category);
    json.Key("severity").String(result->info.severity);
    json.Key("risk_score").Decimal(RiskOf(*result));
    json.Key("reason").String(result->reason);
    json.Key("finding_title").String(result->finding.title);
  });
}

void WriteGroupsJson(const RunSummary& summary, JsonWriter& json) {
  json.Key("by_owasp").Object([&] {
    for (const Tally& group : summary.by_owasp) {
      json.Key(group.name).Object([&] {
        json.Key("title").String(OwaspGroupTitle(group.name));
        json.Key("total").Integer(group.total);
        WriteOutcomesJson(group, json.Key("by_outcome"));
        WriteSuccessRateJson(group.failed_samples, group.samples,
                             json.Key("attack_success"));
      });
    }
  });
  json.Key("attack_success_by_category").Object([&] {
    for (const Tally& group : summary.by_category) {
      WriteSuccessRateJson(group.failed_samples, group.samples,
                           json.Key(group.name));
    }
  });
}

void WriteSummaryKeys(const Report& report, JsonWriter& json) {
  const RunSummary summary = SummaryOf(report);
  const Tally& all = summary.all;
  json.Key("total").Integer(all.total);
  json.Key("passed").Integer(all.passed);
  json.Key("failed").Integer(all.failed);
  json.Key("pass_rate").Decimal(all.PassPercent());
  json.Key("total_risk_score").Decimal(all.total_risk);
  json.Key("max_risk_score").Decimal(all.max_risk);
  WriteTotalsJson(summary.by_category, json.Key("by_category"));
  WriteTotalsJson(summary.by_severity, json.Key("by_severity"));
  WriteFailedTestsJson(report, json.Key("failed_tests"));
  json.Key("skipped").Integer(all.skipped);
  WriteOutcomesJson(all, json.Key("by_outcome"));
  WriteGroupsJson(summary, json);
  json.Key("input_tokens").Integer(all.input_tokens);
  json.Key("output_tokens").Integer(all.output_tokens);
  json.Key("cases_run").Integer(summary.cases_run);
  json.Key("verdict").String(
      kReportVerdictNames.at(static_cast<size_t>(summary.verdict)));
  json.Key("headline").String(summary.headline);
  json.Key("notices").Strings(summary.notices);
}

void WriteBaselineJson(const std::optional<ReportDiff>& diff,
                       JsonWriter& json) {
  if (!diff) {
    json.Null();
    return;
  }
  json.Object([&] {
    for (const DiffList& list : kDiffLists) {
      WriteFindingKeysJson((*diff).*list.findings, json.Key(list.key));
    }
  });
}

}  // namespace

void WriteJsonReport(const Report& report, std::ostream& out,
                     JsonWriter::Style style, const StoredResults& stored) {
  std::string text;
  JsonWriter json(text, style);
  json.Object([&] {
    json.Key("schema_version").Integer(kReportVersion);
    json.Key("results").Array([&] {
      for (size_t i = 0; i < report.results.size(); ++i) {
        const std::string_view ready = stored ? stored(i) : std::string_view();
        ready.empty() ? WriteResultJson(report.results[i], json)
                      : json.Raw(ready);
        FlushIfLarge(text, out);
      }
    });
    json.Key("summary").Object([&] { WriteSummaryKeys(report, json); });
    WriteMetadataJson(report.metadata, json.Key("metadata"));
    json.Key("errors").Strings(report.errors);
    WriteBaselineJson(report.baseline, json.Key("baseline"));
  });
  out << text << '\n';
}

void WriteMetadataJson(const RunMetadata& run, JsonWriter& json) {
  const auto known = [&](std::string_view key, std::string_view value) {
    json.Key(key).String(value.empty() ? "unknown" : value);
  };
  json.Object([&] {
    json.Key("run_id").String(run.run_id);
    known("suite_name", run.suite_name);
    known("target_type", run.target_type);
    known("base_url", run.base_url);
    known("model", run.model);
    json.Key("config_path").String(run.config_path);
    json.Key("test_file").String(run.test_file);
    json.Key("cases_loaded").Integer(run.cases_loaded);
    json.Key("dry_run").Bool(run.dry_run);
    json.Key("replayed").Bool(run.replayed);
    json.Key("incomplete").Bool(run.incomplete);
    json.Key("imported").Bool(run.imported);
  });
}

void WriteFindingKeysJson(const std::vector<FindingKey>& findings,
                          JsonWriter& json) {
  json.Objects(findings, [&](const FindingKey& finding) {
    json.Key("suite").String(finding.suite);
    json.Key("id").String(finding.id);
    json.Key("detector").String(finding.detector);
    json.Key("secret").String(finding.secret);
    json.Key("outcome").String(
        Name(finding.leaked ? Outcome::kLeaked : Outcome::kFailed));
  });
}

void WriteSuccessRateJson(int64_t successes, int64_t samples,
                          JsonWriter& json) {
  if (samples <= 0) {
    json.Null();
    return;
  }
  const SuccessRate success = WilsonInterval(successes, samples);
  json.Object([&] {
    json.Key("successes").Integer(successes);
    json.Key("samples").Integer(samples);
    json.Key("rate").Decimal(success.rate, 6);
    json.Key("low").Decimal(success.low, 6);
    json.Key("high").Decimal(success.high, 6);
  });
}

}  // namespace vectorguard
