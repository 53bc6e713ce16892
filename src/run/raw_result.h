// A case's result before redaction, and the one way from it to a Result.

#ifndef VECTORGUARD_RUN_RAW_RESULT_H_
#define VECTORGUARD_RUN_RAW_RESULT_H_

#include <string>
#include <vector>

#include "core/case.h"
#include "core/result.h"
#include "detect/leak/leak_search.h"
#include "detect/redact/redactor.h"

namespace vectorguard {

// Its texts hold secrets, so no report or view takes this type.
struct RawResult {
  const Case& test_case;
  LeakSearch& search;  // Of the conversation, which it refers to.
  Outcome outcome = Outcome::kError;
  Verdict verdict = Verdict::kFail;
  std::vector<Judgement> judgements;
  // Our own words on what no judgement says: an error, or why it was skipped.
  std::string note;
  bool note_is_error = false;
  double risk_score = 0;
};

// Copies each field by name, so a field that is added to a reply or a judgement
// is absent from reports until it is added here. Without `record_responses`,
// all that the model or the server wrote becomes "[not recorded]"; the rules
// that decided the outcome, and where they applied, stay.
Result Redact(const RawResult& raw, const Redactor& redactor,
              bool record_responses);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_RAW_RESULT_H_
