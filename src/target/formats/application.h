// Reads what an application answers: by a format that is known, by the user's
// paths, or not at all.

#ifndef VECTORGUARD_TARGET_FORMATS_APPLICATION_H_
#define VECTORGUARD_TARGET_FORMATS_APPLICATION_H_

#include <map>
#include <string>
#include <string_view>

#include "core/target_settings.h"
#include "target/formats/wire_reply.h"

namespace vectorguard {

using SessionValues = std::map<std::string, nlohmann::json, std::less<>>;

// `prompt` is the last user message that was sent. Also updates `session` with
// each value that `settings.session` names.
WireReply ReadApplicationResponse(const TargetSettings& settings,
                                  const HttpResponse& response,
                                  std::string_view prompt,
                                  SessionValues& session);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_APPLICATION_H_
