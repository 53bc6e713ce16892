// The text of a response that no channel holds.

#ifndef VECTORGUARD_TARGET_FORMATS_OTHER_TEXT_H_
#define VECTORGUARD_TARGET_FORMATS_OTHER_TEXT_H_

#include <string>

#include "detect/leak/secret_set.h"
#include "target/formats/wire_reply.h"
#include "vectorguard/target.h"

namespace vectorguard {

// Each value that the readers left in `wire`, decoded and on its own line. The
// values that a stream has at one path are also joined, since they may be the
// tokens of one text. What repeats `request`, sent as `http`, is left out.
//
// Headers and a stream's framing are full of tokens, dates and counters. Of
// them it has only the parts that show one of `protected_values` beyond chance.
std::string OtherText(const WireReply& wire, const Request& request,
                      const HttpRequest& http,
                      const SecretSet& protected_values);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_OTHER_TEXT_H_
