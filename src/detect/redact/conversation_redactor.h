// Hides secrets in the texts of one conversation. It knows more than a Redactor
// that is given one text: the pieces of a secret that only several turns
// reveal, and the kinds of sensitive data that a detector found.

#ifndef VECTORGUARD_DETECT_REDACT_CONVERSATION_REDACTOR_H_
#define VECTORGUARD_DETECT_REDACT_CONVERSATION_REDACTOR_H_

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "detect/leak/leak_search.h"
#include "detect/redact/masks.h"
#include "detect/redact/redactor.h"

namespace vectorguard {

class ConversationRedactor {
 public:
  // `search` is for the secrets of `redactor`, and `judgements` were made on
  // its exchange. The first two must outlive this.
  ConversationRedactor(const Redactor& redactor, LeakSearch& search,
                       std::span<const Judgement> judgements);

  std::string Redact(std::string_view text);

  // `raw` with its pattern redacted, and its match and snippet filled in.
  Evidence Quote(const Evidence& raw, const std::string& detector_type);

 private:
  void MaskPassages(const Transcript& transcript);
  Masks SecretsIn(std::string_view text);
  const Masks& MasksFor(std::string_view text);

  const Redactor& redactor_;
  LeakSearch& search_;
  // Of the redactor's secrets in each passage, by its text.
  std::map<std::string_view, Masks> in_passages_;
  std::set<SecretPiece> pieces_;
  std::vector<std::string> sensitive_rules_;
  std::map<std::string, Masks, std::less<>> masks_;  // All of them, by text.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REDACT_CONVERSATION_REDACTOR_H_
