#include "report/read.h"

#include <fstream>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "report/json/codec.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Turns each result into a Result as the parser completes it, and drops it from
// the tree, so that the tree stays small.
class ReportParser {
 public:
  Report Parse(std::istream& in) {
    const nlohmann::json root = nlohmann::json::parse(
        in, [this](int depth, Event event, const nlohmann::json& value) {
          return Keep(depth, event, value);
        });
    if (!root.is_object()) throw std::runtime_error("it is not a JSON object");
    const bool ours = root.contains("schema_version");
    JsonFields fields(root);
    if (ours) VersionField(fields);
    if (!damage_.empty()) throw std::runtime_error(damage_);
    if (with_outcome_ != (ours ? report_.results.size() : 0)) {
      throw std::runtime_error(ours ? "a result has no \"outcome\""
                                    : "it has no \"schema_version\"");
    }
    const nlohmann::json& rest = root.at("results");
    if (!rest.is_array() || !rest.empty()) {
      throw std::runtime_error("\"results\" is not a list of results");
    }
    fields.Object("metadata", report_.metadata, MetadataFields);
    if (ours) {
      fields.Field("errors", report_.errors);
      if (!root.at("baseline").is_null()) report_.baseline = std::move(diff_);
    } else {
      CompleteImport();
    }
    return std::move(report_);
  }

 private:
  using Event = nlohmann::json::parse_event_t;
  static constexpr int kMaxDepth = 32;

  bool Keep(int depth, Event event, const nlohmann::json& value) {
    if (depth > kMaxDepth) throw std::runtime_error("it is nested too deeply");
    if (event == Event::key && depth == 1) value.get_to(section_);
    if (event == Event::key && depth == 2) value.get_to(list_);
    if (event != Event::object_end) return true;
    if (section_ == "results") {
      if (depth == 2) AddResult(value);
      return depth != 2;
    }
    if (section_ == "baseline" && depth == 3) AddChange(value);
    return depth != 3;  // The summary's lists are worked out afresh.
  }

  // Damage is reported last, since a newer version would explain it.
  void AddResult(const nlohmann::json& value) {
    if (!damage_.empty()) return;
    try {
      JsonFields fields(value);
      ResultFields(fields, report_.results.emplace_back());
      if (value.contains("outcome")) ++with_outcome_;
    } catch (const std::exception& error) {
      damage_ = "result " + std::to_string(report_.results.size()) + ": " +
                ExplainJsonError(error);
    }
  }

  void AddChange(const nlohmann::json& value) {
    for (const DiffList& list : kDiffLists) {
      if (list.key != list_) continue;
      JsonFields fields(value);
      FindingKeyFields(fields, (diff_.*list.findings).emplace_back());
    }
  }

  // Names the Python VectorGuard's cases as our loader would.
  void CompleteImport() {
    RunMetadata& run = report_.metadata;
    const std::string suite =
        ToIdentifier(std::filesystem::path(run.suite_name).stem().string());
    run.imported = true;
    run.cases_loaded = 0;
    for (Result& result : report_.results) {
      result.info.suite = suite;
      result.info.id = ToIdentifier(result.info.name);
      result.info.location.file = run.test_file;
      result.info.order = run.cases_loaded++;
    }
  }

  Report report_;
  ReportDiff diff_;
  std::string section_;  // The current key at the top,
  std::string list_;     // and the one below it.
  std::string damage_;
  size_t with_outcome_ = 0;  // The Python VectorGuard's results have none.
};

}  // namespace

StatusOr<Report> ReadReport(const std::filesystem::path& path) {
  std::ifstream in(path, std::ios::binary);
  in.peek();  // A folder opens, but cannot be read.
  if (!in) return FileError(path, "read");
  try {
    return ReportParser().Parse(in);
  } catch (const std::exception& error) {
    return Status::Error(path.string() + ": not a usable JSON report: " +
                         ExplainJsonError(error));
  }
}

}  // namespace vectorguard
