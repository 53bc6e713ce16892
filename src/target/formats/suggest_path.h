// The errors for a reply that is not understood. What they suggest is only
// advice: nothing is judged by it.

#ifndef VECTORGUARD_TARGET_FORMATS_SUGGEST_PATH_H_
#define VECTORGUARD_TARGET_FORMATS_SUGGEST_PATH_H_

#include <string>

#include "target/formats/wire_reply.h"

namespace vectorguard {

// The path of the unread text that is most like an answer, or "".
std::string SuggestResponsePath(const WireReply& wire);

// Fails with the reply's shape and a suggestion. `path` is the user's, or "".
void FailForWantOfAnswer(const std::string& path, WireReply& wire);

// Fails if what is unread looks like a call of a tool that was not seen. Unless
// `anywhere`, it looks only under the key that `path` ends with.
void FailIfCallsWereMissed(const std::string& path, bool anywhere,
                           WireReply& wire);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_SUGGEST_PATH_H_
