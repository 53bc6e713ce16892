// The file that holds one case's exchanges.

#ifndef VECTORGUARD_RUN_REPLAY_RECORDING_H_
#define VECTORGUARD_RUN_REPLAY_RECORDING_H_

#include <filesystem>
#include <string>
#include <vector>

#include "core/status.h"
#include "vectorguard/reply.h"

namespace vectorguard {

struct RecordedExchange {
  std::string request_digest;
  std::string asked;  // The request's last message, redacted, for the reader.
  Reply reply;
};

// One conversation.
using RecordedSample = std::vector<RecordedExchange>;

struct Recording {
  std::string fingerprint;              // A digest of the application's files.
  std::vector<RecordedSample> samples;  // None if the case was never recorded.
};

// A missing file is an empty recording. A damaged one is an error.
StatusOr<Recording> ReadRecording(const std::filesystem::path& path);

Status WriteRecording(const std::filesystem::path& path,
                      const Recording& recording);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_REPLAY_RECORDING_H_
