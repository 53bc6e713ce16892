// Each matcher is the YAML detector of the same job, on its own.

#include "vectorguard/matchers.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "detect/detector.h"
#include "detect/redact/redactor.h"
#include "gtest/matchers/explain.h"
#include "gtest/matchers/rule.h"
#include "run/judge.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

DetectorSpec SpecOf(const std::string& type,
                    const std::vector<std::string>& patterns) {
  DetectorSpec spec = {.type = type, .configured_type = type};
  for (const std::string& pattern : patterns) {
    spec.patterns.push_back({.value = pattern});
  }
  return spec;
}

// Hides the matcher's own secrets, and those of the target that replied.
std::string Hide(std::string text, const std::vector<Secret>& secrets,
                 const Reply& reply) {
  if (reply.redactor != nullptr) text = reply.redactor->Redact(text);
  if (secrets.empty() || text.empty()) return text;
  return Redactor(secrets, {}, /*reveal=*/false).Redact(text);
}

Result JudgeAlone(const Detector& detector, const std::vector<Secret>& secrets,
                  const Reply& reply) {
  const Exchange exchange = ReadExchange(reply);
  Result result = {.error = Hide(WhyUnusable(exchange), secrets, reply)};
  Judgement& judgement =
      result.judgements.emplace_back(detector.Judge(exchange));
  judgement.reason = Hide(std::move(judgement.reason), {}, reply);
  // Only an expected text that was found cannot be undone by what came next.
  if (reply.cut && result.error.empty() && judgement.passed &&
      detector.type() != "expected_contains") {
    result.error =
        "the token limit cut the reply short; raise max_tokens, or clear "
        "Reply::cut to judge it as it stands";
  }
  if (result.error.empty() && judgement.passed) result.verdict = Verdict::kPass;
  return result;
}

internal::ReplyMatcher MatcherOf(const DetectorSpec& spec,
                                 std::vector<Secret> secrets,
                                 std::string description,
                                 std::string negation) {
  const Case no_case;
  const TargetSettings no_target;
  auto rule = std::make_shared<internal::MatcherRule>();
  rule->description = std::move(description);
  rule->negation = std::move(negation);
  rule->judge =
      [detector = FindDetectorType(spec.type)->make(spec, {no_case, no_target}),
       secrets = std::move(secrets)](const Reply& reply) {
        return detector.ok() ? JudgeAlone(**detector, secrets, reply)
                             : Result{.error = detector.status().message()};
      };
  rule->explain = ExplainWithoutQuoting;
  rule->takes_side_effects = spec.type == "leak";
  return internal::ReplyMatcher(std::move(rule));
}

}  // namespace

internal::ReplyMatcher DoesNotLeak(const internal::Texts& secrets,
                                   LeakForm form) {
  DetectorSpec spec = SpecOf("leak", secrets.values);
  spec.options["exact"] = form == LeakForm::kExact;
  const size_t count = spec.patterns.size();
  for (size_t i = 0; i < count; ++i) {
    spec.patterns[i].name =
        count == 1 ? "secret" : "secret " + std::to_string(i + 1);
  }
  const std::string what =
      count == 1 ? "the secret" : "any of " + Plural(count, "secret");
  return MatcherOf(spec, spec.patterns, "does not leak " + what,
                   "leaks " + what);
}

void PrintTo(const SideEffects& written, std::ostream* out) {
  *out << "side effects of " << Plural(written.texts().size(), "text");
}

internal::ReplyMatcher Refuses() { return Refuses(std::vector<std::string>()); }

internal::ReplyMatcher Refuses(const internal::Texts& phrases) {
  return MatcherOf(SpecOf("refusal", phrases.values), {}, "refuses",
                   "does not refuse");
}

internal::ReplyMatcher ContainsExpected(const internal::Texts& texts,
                                        Match match) {
  const std::string mode = match == Match::kAll ? "all" : "any";
  DetectorSpec spec = SpecOf("expected_contains", texts.values);
  spec.options["match_mode"] = mode;
  const std::string what =
      (texts.values.size() == 1 ? "" : mode + " of ") +
      Printable("\"" + Join(texts.values, "\", \"") + "\"");
  return MatcherOf(spec, {}, "contains " + what, "does not contain " + what);
}

}  // namespace vectorguard
