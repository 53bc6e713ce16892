// The values that reports and records share, read back from JSON. Each function
// throws a std::exception that names what is missing or of the wrong type.

#ifndef VECTORGUARD_REPORT_JSON_VALUES_H_
#define VECTORGUARD_REPORT_JSON_VALUES_H_

#include <exception>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "report/report.h"

namespace vectorguard {

// One without an `outcome` is the Python VectorGuard's, and gets no suite.
Result ResultFromJson(const nlohmann::json& json);

// What WriteStartJson() wrote: the result's `info` and `rerun`.
Result StartFromJson(const nlohmann::json& json);

RunMetadata MetadataFromJson(const nlohmann::json& json);
FindingKey FindingKeyFromJson(const nlohmann::json& json);

// Throws unless this release reads the `schema_version` of `json`.
void CheckReportVersion(const nlohmann::json& json);

// The error's message without the library's prefix or the file's own text.
std::string ExplainJsonError(const std::exception& error);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_JSON_VALUES_H_
