// JSON and streams of an application's own design.

#ifndef VECTORGUARD_TARGET_FORMATS_OWN_FORMAT_H_
#define VECTORGUARD_TARGET_FORMATS_OWN_FORMAT_H_

#include <string>
#include <string_view>

#include "target/formats/wire_reply.h"

namespace vectorguard {

inline constexpr std::string_view kUsualAnswerKeys =
    "answer response text output content reply message data.answer";

// Reads the answer at `path`, or with no path at the only usual key that the
// reply has. Returns whether there was such a place.
bool ReadOwnFormat(const std::string& path, WireReply& wire);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_OWN_FORMAT_H_
