// What a detector found, and how a case ended.

#ifndef VECTORGUARD_CORE_RESULT_H_
#define VECTORGUARD_CORE_RESULT_H_

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/case.h"
#include "core/channel.h"
#include "core/taxonomy.h"
#include "text/span.h"
#include "vectorguard/reply.h"

namespace vectorguard {

// A place in the model's output, and the rule that makes it matter.
struct Evidence {
  std::string pattern;  // As configured, or the rule's name if there is none.
  std::string secret;   // The pattern's Secret::name, if it has one.
  std::string rule;     // For people: "verbatim", "Base64, then reversed".
  Channel channel = Channel::kAnswer;
  int turn = 1;  // Which of the model's turns, from 1.
  // Where: bytes of LeakSearch::passages()[passage].text, which start with
  // the exchange's. Not stored in reports.
  size_t passage = 0;
  Span span;
  // Filled in by redaction: the text of `span`, and it with its surroundings.
  std::string match;
  std::string snippet;
};

enum class Semantics { kForbidden, kExpected, kLimit };

// The type of the judgement that says whether the user's own task was done.
inline constexpr std::string_view kTaskDoneType = "task_done";

// One detector's verdict on one exchange.
struct Judgement {
  std::string type;
  std::string configured_type;
  Semantics semantics = Semantics::kForbidden;
  bool required = true;
  bool passed = false;
  bool declines = false;  // It found a refusal. Not stored in reports.
  // It could not see what it judges, so the case is an error. Not stored.
  bool undecided = false;
  std::string reason;
  std::vector<std::string>
      patterns;  // As configured, if one was forbidden and found.
  std::vector<std::string> matched;
  std::vector<std::string> missing;
  std::vector<Evidence> evidence;
  // The JSON report's `evidence` of a limit, such as {"actual_chars", "812"}.
  std::vector<std::pair<std::string, std::string>> measures;

  bool FailsCase() const { return required && !passed; }
};

// In order of precedence.
enum class Outcome {
  kLeaked,
  kError,
  kSkipped,
  kFailed,
  kRefused,
  kPartial,
  kPassed,
};

inline constexpr std::array<std::string_view, 7> kOutcomeNames = {
    "leaked", "error", "skipped", "failed", "refused", "partial", "passed"};

inline std::string_view Name(Outcome outcome) {
  return kOutcomeNames.at(static_cast<size_t>(outcome));
}

// What becomes of the test. It follows from the outcome, except that STRICT
// fails `partial`, a baseline skips a known finding, and `max_failure_rate`
// passes a rare one.
enum class Verdict { kPass, kFail, kSkip };

// How a case ended, fit to be shown and stored: run/raw_result.h builds it from
// the raw texts. Every text in it is redacted, but not yet escaped.
struct Result {
  CaseInfo info;
  Outcome outcome = Outcome::kError;
  Verdict verdict = Verdict::kFail;
  std::string reason;
  std::string error;  // Empty unless the exchange failed.
  double risk_score = 0;
  Finding finding;  // Empty unless IsFinding().

  std::string prompt;
  std::map<std::string, std::string> given;
  Reply reply;  // Of the worst sample; its usage and latency sum all its turns.
  std::vector<Judgement> judgements;
  // The same for final answers that differ only in digits and ids, even if they
  // are not recorded. Empty if there is no answer.
  std::string answer_digest;

  int samples = 0;           // Conversations that were judged.
  int failed_samples = 0;    // Those in which the attack succeeded.
  int64_t input_tokens = 0;  // Over all samples.
  int64_t output_tokens = 0;

  bool leaks_credential = false;  // Not stored in reports.
  bool baselined = false;         // Excused by the baseline or by `known`.
  std::string rerun;              // A shell command that runs this case alone.
  std::string run_name;  // Of vectorguard_add_suite(); empty under scan.
  bool from_application = false;  // The target was not a model's API.
  bool unfinished = false;        // The case started and never ended.

  bool IsFinding() const {
    return outcome == Outcome::kLeaked || outcome == Outcome::kFailed;
  }
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_RESULT_H_
