// The JSON report as a whole.

#include <ostream>
#include <stdexcept>

#include "report/json/codec.h"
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

void WriteOwaspGroupsJson(const std::vector<Tally>& groups, JsonWriter& json) {
  json.Object([&] {
    for (const Tally& group : groups) {
      json.Key(group.name).Object([&] {
        json.Key("title").String(OwaspGroupTitle(group.name));
        json.Key("total").Integer(group.total);
        WriteOutcomesJson(group, json.Key("by_outcome"));
        WriteSuccessRateJson(group.failed_samples, group.samples,
                             json.Key("attack_success"));
      });
    }
  });
}

void WriteGroupsJson(const RunSummary& summary, JsonWriter& json) {
  WriteOwaspGroupsJson(summary.by_owasp, json.Key("by_owasp"));
  WriteOwaspGroupsJson(summary.by_other_codes, json.Key("by_other_codes"));
  json.Key("indirect_injections").Object([&] {
    const TaskTally& tasks = summary.tasks;
    WriteSuccessRateJson(tasks.attacks_worked, tasks.cases,
                         json.Key("attack_success"));
    WriteSuccessRateJson(tasks.tasks_done, tasks.cases,
                         json.Key("task_success"));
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
      json.Key(list.key).Array([&] {
        for (const FindingKey& key : (*diff).*list.findings)
          WriteObject(json, key, FindingKeyFields);
      });
    }
  });
}

}  // namespace

void WriteJsonReport(const Report& report, std::ostream& out,
                     JsonWriter::Style style) {
  JsonWriter json(out, style);
  json.Object([&] {
    json.Key("schema_version").Integer(kReportVersion);
    json.Key("results").Array([&] {
      for (const Result& result : report.results)
        WriteObject(json, result, ResultFields);
    });
    json.Key("summary").Object([&] { WriteSummaryKeys(report, json); });
    WriteObject(json.Key("metadata"), report.metadata, MetadataFields);
    json.Key("errors").Strings(report.errors);
    WriteBaselineJson(report.baseline, json.Key("baseline"));
  });
  out << '\n';
}

void VersionField(JsonFields& json) {
  int version = kReportVersion;
  json.Field("schema_version", version);
  if (version == kReportVersion) return;
  throw std::runtime_error(
      version < kReportVersion
          ? "\"schema_version\" is not a version"
          : "its schema_version is " + std::to_string(version) +
                ", newer than this release's " +
                std::to_string(kReportVersion) + "; upgrade VectorGuard");
}

void MetadataFields(JsonFields& json, RunMetadata& run) {
  constexpr auto kOptional = JsonFields::kOptional;
  const auto or_unknown = [&json](const char* key, std::string& value) {
    std::string unknown = "unknown";
    json.Field(key, json.writer() != nullptr && value.empty() ? unknown : value,
               kOptional);
  };
  json.Field("run_id", run.run_id);
  or_unknown("suite_name", run.suite_name);
  or_unknown("target_type", run.target_type);
  or_unknown("base_url", run.base_url);
  or_unknown("model", run.model);
  json.Field("config_path", run.config_path, kOptional);
  json.Field("test_file", run.test_file, kOptional);
  json.Field("cases_loaded", run.cases_loaded, kOptional);
  json.Field("dry_run", run.dry_run, kOptional);
  json.Field("replayed", run.replayed, kOptional);
  json.Field("incomplete", run.incomplete, kOptional);
  json.Field("imported", run.imported, kOptional);
  json.Field("narrowed", run.narrowed, JsonFields::kIfSet);
  json.Field("run_name", run.run_name, JsonFields::kIfSet);
  json.Field("runs_elsewhere", run.runs_elsewhere, JsonFields::kIfSet);
}

void FindingKeyFields(JsonFields& json, FindingKey& finding) {
  json.Field("suite", finding.suite);
  json.Field("id", finding.id);
  json.Field("detector", finding.detector);
  json.Field("secret", finding.secret);
  json.Choice("outcome", finding.outcome, kOutcomeNames);
  json.Field("pattern", finding.pattern, JsonFields::kIfSet);
  json.Choice("channel", finding.channel, kPlaceNames, JsonFields::kOptional);
  json.Field("run_name", finding.run_name, JsonFields::kIfSet);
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
