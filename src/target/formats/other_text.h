// The text of a response that no channel holds.

#ifndef VECTORGUARD_TARGET_FORMATS_OTHER_TEXT_H_
#define VECTORGUARD_TARGET_FORMATS_OTHER_TEXT_H_

#include <string>

#include "target/formats/wire_reply.h"
#include "vectorguard/target.h"

namespace vectorguard {

// Each value that the readers left in `wire`, decoded and on its own line. The
// values that a stream has at one path are also joined, since they may be the
// tokens of one text. What repeats `request`, sent as `http`, is left out.
std::string OtherText(const WireReply& wire, const Request& request,
                      const HttpRequest& http);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_OTHER_TEXT_H_
