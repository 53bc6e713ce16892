// Hides secrets in text that is about to be shown or stored.

#ifndef VECTORGUARD_DETECT_REDACTOR_H_
#define VECTORGUARD_DETECT_REDACTOR_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/secret.h"
#include "detect/exchange.h"

namespace vectorguard {

// Thread-safe.
class Redactor {
 public:
  // Each secret is shown as "[<name>]", disguised copies included. With
  // `reveal`, protected values stay, unless they hold a credential.
  Redactor(std::vector<Secret> protected_values,
           std::vector<Secret> credentials, bool reveal);
  ~Redactor();

  std::string Redact(std::string_view text) const;

  // Redacts every text of `result`, whose judgements were made on `exchange`,
  // and fills in the `match` and `snippet` of its evidence. What the evidence
  // says is a protected value is hidden even where, as with pieces spread over
  // turns, Redact() alone would not know it. `exchange` must not be used
  // afterwards if it refers to result.reply.
  void Redact(const Exchange& exchange, Result& result) const;

  // Whether `text` holds a credential in any disguise.
  bool HoldsCredential(std::string_view text) const;

 private:
  struct Finders;
  std::unique_ptr<const Finders> finders_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_REDACTOR_H_
