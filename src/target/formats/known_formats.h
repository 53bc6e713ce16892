// The table of formats that an application's reply is recognised in.

#ifndef VECTORGUARD_TARGET_FORMATS_KNOWN_FORMATS_H_
#define VECTORGUARD_TARGET_FORMATS_KNOWN_FORMATS_H_

#include "target/formats/wire_reply.h"

namespace vectorguard {

// Reads `wire` in the first format whose signature one of its events has.
// False, with nothing read, if there is none.
bool ReadKnownFormat(WireReply& wire);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_KNOWN_FORMATS_H_
