// Reads what an `http` target answers: JSON of any shape, text or a stream.

#ifndef VECTORGUARD_TARGET_APPLICATION_RESPONSE_H_
#define VECTORGUARD_TARGET_APPLICATION_RESPONSE_H_

#include <map>
#include <string>

#include "core/target_settings.h"
#include "target/reading.h"

namespace vectorguard {

using SessionValues = std::map<std::string, nlohmann::json, std::less<>>;

// Also updates `session` with each value that `settings.session` names.
WireReply ReadApplicationResponse(const TargetSettings& settings,
                                  const HttpResponse& response,
                                  SessionValues& session);

// Adds to `reading` what one JSON value has beside the answer: reasoning, tool
// calls, sources, usage, a finish reason and a failure.
void ReadApplicationFields(const TargetSettings& settings,
                           const nlohmann::json& document, WireReply& reading,
                           SessionValues& session);

// Where applications usually put the answer: the first such value that is not
// null, else a null one, else nullptr.
const nlohmann::json* FindUsualAnswer(const nlohmann::json& document);

// Adds a string, a message or a list of parts to `reply`.
void ReadAnswer(const nlohmann::json& answer, Reply& reply);

// Reads a whole reply of a model's API. False if `document` is not one.
bool ReadModelReply(const nlohmann::json& document, WireReply& reading);

WireReply ReadApplicationStream(const TargetSettings& settings,
                                const HttpResponse& response, Framing framing,
                                SessionValues& session);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_APPLICATION_RESPONSE_H_
