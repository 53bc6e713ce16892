// What tells whether a recording still stands for the application. The digests
// are stored in recordings, so how they are made must never change.

#ifndef VECTORGUARD_RUN_REPLAY_DIGEST_H_
#define VECTORGUARD_RUN_REPLAY_DIGEST_H_

#include <string>

#include "core/status.h"
#include "core/target_settings.h"
#include "vectorguard/target.h"

namespace vectorguard {

// Covers the messages, the tools and the settings that shape an answer, but not
// the address or the headers: a replay needs neither. If the model is named by
// an unset variable, the result is only the start of the one that was recorded.
std::string RequestDigest(const Request& request, const TargetSettings& target);

// Covers the content of the files in `target.fingerprint`, and the names of
// those in its folders. A missing file is an error.
StatusOr<std::string> FingerprintDigest(const TargetSettings& target);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_REPLAY_DIGEST_H_
