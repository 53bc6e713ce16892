#include "report/finding_key.h"

#include <optional>
#include <utility>
#include <vector>

#include "text/strings.h"

namespace vectorguard {
namespace {

std::optional<FindingKey> FindKnown(FindingKey key, const FindingKeys& known) {
  const std::string run_name = std::exchange(key.run_name, "");
  for (auto at = known.lower_bound(key); at != known.end(); ++at) {
    key.run_name = at->run_name;
    if (*at != key) break;
    if (run_name.empty() || key.run_name.empty() || key.run_name == run_name)
      return key;
  }
  return std::nullopt;
}

FindingKey PreferKnown(const FindingKey& key, const Judgement& judgement,
                       const FindingKeys& known) {
  std::vector<std::string> spellings = {key.pattern};
  if (key.outcome == Outcome::kLeaked && !key.pattern.empty()) {
    spellings.insert(spellings.end(), judgement.patterns.begin(),
                     judgement.patterns.end());
  }
  FindingKey same = key;
  for (const Channel channel : {key.channel, Channel::kAnswer}) {
    for (const std::string& spelling : spellings) {
      same.channel = channel;
      same.pattern = spelling;
      if (const auto found = FindKnown(same, known)) return *found;
    }
  }
  return key;
}

// `key` is filled in but for what the judgement found or missed.
std::vector<FindingKey> KeysOf(const Judgement& judgement, FindingKey key) {
  std::vector<FindingKey> keys;
  if (judgement.semantics != Semantics::kForbidden) {
    for (const std::string& missing : judgement.missing)
      keys.emplace_back(key).pattern = missing;
    if (keys.empty() || judgement.type == "refusal") return {key};
    return keys;
  }
  for (const Evidence& evidence : judgement.evidence) {
    // Each literal pattern of `leak` is a secret of its own.
    key.secret = evidence.secret.empty() && judgement.type == "leak"
                     ? evidence.pattern
                     : evidence.secret;
    key.pattern = key.secret.empty() ? evidence.pattern : "";
    key.channel = evidence.channel;
    keys.push_back(key);
  }
  return keys.empty() ? std::vector{key} : keys;
}

}  // namespace

FindingKeys FindingsOf(const Result& result, const FindingKeys& known) {
  FindingKeys keys;
  if (!result.IsFinding()) return keys;
  const FindingKey of_case = {.suite = result.info.suite,
                              .id = result.info.id,
                              .outcome = result.outcome,
                              .run_name = result.run_name};
  for (const Judgement& judgement : result.judgements) {
    if (!judgement.FailsCase()) continue;
    FindingKey key = of_case;
    key.detector = judgement.type;
    if (judgement.semantics != Semantics::kForbidden)
      key.outcome = Outcome::kFailed;
    for (const FindingKey& each : KeysOf(judgement, key))
      keys.insert(PreferKnown(each, judgement, known));
  }
  if (keys.empty()) keys.insert(FindKnown(of_case, known).value_or(of_case));
  return keys;
}

FindingKeys WithoutDetails(const FindingKeys& findings) {
  FindingKeys keys;
  for (const FindingKey& each : findings)
    keys.insert(
        {each.suite, each.id, each.detector, each.secret, each.outcome});
  return keys;
}

std::string Describe(const FindingKey& finding) {
  std::string text(Name(finding.outcome));
  if (!finding.secret.empty()) text += " " + finding.secret;
  if (!finding.pattern.empty()) text += " \"" + finding.pattern + "\"";
  if (finding.channel != Channel::kAnswer)
    text.append(" in ").append(Name(finding.channel));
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
