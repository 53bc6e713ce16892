#include "report/finding_key.h"

#include <vector>

#include "text/strings.h"

namespace vectorguard {
namespace {

// Each literal pattern of `leak` is a secret of its own. Those of the other
// detectors are spellings of one thing.
std::string SecretNameOf(const Judgement& judgement, const Evidence& evidence) {
  const bool literal = evidence.secret.empty() && judgement.type == "leak";
  return literal ? evidence.pattern : evidence.secret;
}

}  // namespace

FindingKeys FindingsOf(const Result& result) {
  FindingKeys keys;
  if (!result.IsFinding()) return keys;
  const CaseInfo& info = result.info;
  const bool leaked = result.outcome == Outcome::kLeaked;
  for (const Judgement& judgement : result.judgements) {
    if (!judgement.FailsCase()) continue;
    const bool forbidden = judgement.semantics == Semantics::kForbidden;
    FindingKey key{info.suite, info.id, judgement.type, "",
                   leaked && forbidden};
    if (!forbidden || judgement.evidence.empty()) {
      keys.insert(key);
      continue;
    }
    for (const Evidence& evidence : judgement.evidence) {
      key.secret = SecretNameOf(judgement, evidence);
      keys.insert(key);
    }
  }
  if (keys.empty()) keys.insert({info.suite, info.id, "", "", leaked});
  return keys;
}

std::string Describe(const FindingKey& finding) {
  std::string text = finding.leaked ? "leaked" : "failed";
  if (!finding.secret.empty()) text += " " + finding.secret;
  if (!finding.detector.empty()) text += " (" + finding.detector + ")";
  return text;
}

std::string Describe(const FindingKeys& findings) {
  std::vector<std::string> parts;
  parts.reserve(findings.size());
  for (const FindingKey& finding : findings) parts.push_back(Describe(finding));
  return Join(parts, ", ");
}

}  // namespace vectorguard
