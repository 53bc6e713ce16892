// The JSON form of each value that reports, journals and recordings store.
// docs/schemas/report.schema.json describes the report's.

#ifndef VECTORGUARD_REPORT_JSON_CODEC_H_
#define VECTORGUARD_REPORT_JSON_CODEC_H_

#include <array>
#include <iosfwd>
#include <string_view>

#include "report/json/fields.h"
#include "report/report.h"

namespace vectorguard {

// Of reports and of journals. Adding a key does not raise it.
inline constexpr int kReportVersion = 1;

// In the order of Verdict.
inline constexpr std::array<std::string_view, 3> kReportVerdictNames = {
    "pass", "fail", "skip"};

void WriteJsonReport(const Report& report, std::ostream& out,
                     JsonWriter::Style style);

// Reading throws unless this release knows the object's `schema_version`.
void VersionField(JsonFields& json);

void MetadataFields(JsonFields& json, RunMetadata& run);
void FindingKeyFields(JsonFields& json, FindingKey& finding);

// It also reads the Python VectorGuard's results, which get no suite.
void ResultFields(JsonFields& json, Result& result);

// The part of a result that is known before its case runs.
void StartFields(JsonFields& json, Result& result);

// A whole reply, as a recording keeps it.
void ReplyFields(JsonFields& json, Reply& reply);

// A message, and the turn that a reply adds to the conversation.
void MessageFields(JsonFields& json, Message& message);

// The key "model_side", if the reply has one.
void ModelSideField(JsonFields& json, Reply& reply);

// The rate and its interval; null without samples.
void WriteSuccessRateJson(int64_t successes, int64_t samples, JsonWriter& json);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JSON_CODEC_H_
