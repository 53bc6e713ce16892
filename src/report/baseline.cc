#include "report/baseline.h"

#include <cstdint>
#include <ostream>

#include "core/files.h"
#include "report/diff.h"
#include "report/json/codec.h"
#include "report/read.h"

namespace vectorguard {
namespace {

constexpr std::string_view kKnownFindingsFile = "known-findings";

bool HasBaseline(const std::filesystem::path& run_folder) {
  std::error_code ignored;
  return std::filesystem::exists(run_folder / kKnownFindingsFile, ignored);
}

void KnownFindingsFields(JsonFields& json, std::vector<FindingKey>& findings) {
  VersionField(json);
  json.List("findings", findings, FindingKeyFields);
}

// Of several, the longest: it may hold the others.
std::string NameOfSecretIn(std::string_view pattern,
                           const std::vector<Secret>& secrets) {
  const Secret* longest = nullptr;
  for (const Secret& secret : secrets) {
    if (pattern.find(secret.value) != std::string_view::npos &&
        (longest == nullptr || secret.value.size() > longest->value.size())) {
      longest = &secret;
    }
  }
  return longest == nullptr ? "" : longest->name;
}

// The Python VectorGuard reports a secret by its value.
void NameSecrets(const std::vector<Secret>& secrets, Result& result) {
  for (Judgement& judgement : result.judgements) {
    for (Evidence& evidence : judgement.evidence) {
      if (evidence.secret.empty()) {
        evidence.secret = NameOfSecretIn(evidence.pattern, secrets);
      }
    }
  }
}

}  // namespace

Status PrepareBaseline(const std::filesystem::path& baseline,
                       const std::vector<Secret>& secrets,
                       const std::filesystem::path& run_folder) {
  if (HasBaseline(run_folder)) return {};
  StatusOr<Report> report = ReadReport(baseline);
  if (!report.ok()) {
    return Status::Error("baseline " + report.status().message());
  }
  if (report->metadata.imported) {
    for (Result& result : report->results) NameSecrets(secrets, result);
  }
  const FindingKeys known = OpenFindings(*report);
  return WriteFile(run_folder / kKnownFindingsFile, [&](std::ostream& out) {
    JsonWriter json(out);
    WriteObject(json, std::vector(known.begin(), known.end()),
                KnownFindingsFields);
  });
}

StatusOr<FindingKeys> ReadBaseline(const std::filesystem::path& run_folder) {
  const std::filesystem::path path = run_folder / kKnownFindingsFile;
  const StatusOr<std::string> text = ReadFile(path, SIZE_MAX);
  if (!text.ok()) return text.status();
  try {
    std::vector<FindingKey> known;
    ReadObject(*text,
               [&](JsonFields& json) { KnownFindingsFields(json, known); });
    return FindingKeys(known.begin(), known.end());
  } catch (const std::exception& error) {
    return Status::Error(path.string() + ": " + ExplainJsonError(error));
  }
}

void CompareWithBaseline(const std::filesystem::path& run_folder,
                         Report& report) {
  if (!HasBaseline(run_folder)) return;
  if (const StatusOr<FindingKeys> known = ReadBaseline(run_folder);
      known.ok()) {
    report.baseline = DiffFindings(*known, report);
  } else {
    report.errors.push_back(known.status().message());
  }
}

bool IsExcusable(const Result& result) {
  return result.IsFinding() && result.verdict == Verdict::kFail &&
         result.error.empty() && result.reply.error.empty();
}

void ApplyBaseline(const FindingKeys& known, Result& result) {
  if (!IsExcusable(result)) return;
  const FindingKeys found = FindingsOf(result, known);
  FindingKeys added = found;
  std::erase_if(added,
                [&](const FindingKey& each) { return known.contains(each); });
  if (added.empty()) {
    result.verdict = Verdict::kSkip;
    result.baselined = true;
    result.reason = "Known finding in the baseline: " + result.info.Key() +
                    " " + Describe(found) + ". " + result.reason;
  } else if (added.size() < found.size()) {
    result.reason =
        "Not in the baseline: " + Describe(added) + ". " + result.reason;
  }
}

}  // namespace vectorguard
