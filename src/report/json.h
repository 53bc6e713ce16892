// Writes the JSON report. docs/schemas/report.schema.json describes it.

#ifndef VECTORGUARD_REPORT_JSON_H_
#define VECTORGUARD_REPORT_JSON_H_

#include <array>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "report/json_writer.h"
#include "report/report.h"

namespace vectorguard {

// Of reports and of records. Adding a key does not raise it.
inline constexpr int kReportVersion = 1;

// In the order of Verdict and of Semantics.
inline constexpr std::array<std::string_view, 3> kReportVerdictNames = {
    "pass", "fail", "skip"};
inline constexpr std::array<std::string_view, 3> kReportSemanticsNames = {
    "forbidden", "expected", "limit"};

// The indentation of a result in an indented report.
inline constexpr size_t kResultDepth = 2;

// The JSON of report.results[index], if it has been written before; otherwise
// empty. Valid until the next call.
using StoredResults = std::function<std::string_view(size_t index)>;

void WriteJsonReport(const Report& report, std::ostream& out,
                     JsonWriter::Style style = JsonWriter::Style::kIndented,
                     const StoredResults& stored = nullptr);

// The parts that records share with the report. Each writes one value.
void WriteResultJson(const Result& result, JsonWriter& json);
void WriteMetadataJson(const RunMetadata& run, JsonWriter& json);
void WriteFindingKeysJson(const std::vector<FindingKey>& findings,
                          JsonWriter& json);

// The keys of a result that are known before its case runs.
void WriteStartJson(const CaseInfo& info, std::string_view rerun,
                    JsonWriter& json);

// The rate and its interval; null without samples.
void WriteSuccessRateJson(int64_t successes, int64_t samples, JsonWriter& json);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JSON_H_
