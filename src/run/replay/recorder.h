// Records and replays the conversations of one case.

#ifndef VECTORGUARD_RUN_REPLAY_RECORDER_H_
#define VECTORGUARD_RUN_REPLAY_RECORDER_H_

#include <filesystem>
#include <string>

#include "core/case.h"
#include "core/options.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "detect/redact/redactor.h"
#include "run/replay/recording.h"
#include "vectorguard/target.h"

namespace vectorguard {

// The conversations that it returns refer to it.
class Recorder {
 public:
  // `fingerprint` is that of the application as it is now. The references must
  // outlive the recorder.
  Recorder(const CaseInfo& info, const TargetSettings& target,
           const RunOptions& options, const Redactor& redactor,
           std::string fingerprint);

  // Reads what there is to replay. Fails if that, or the file that Save() would
  // replace, is damaged.
  Status Load();

  // Whether the folder to replay has a file for the case.
  bool has_recording() const {
    return application_changed_ || !recording_.samples.empty();
  }

  // Answers from the recording of `sample`. A request that was not recorded as
  // it is now gets an errored reply that says to record again.
  Conversation Play(size_t sample);

  // Passes requests on to `live`, and notes the exchanges.
  Conversation Record(Conversation live);

  // Makes what was last recorded the sample's, unless the model gave away a
  // credential. After an outage, the sample's earlier recording is kept
  // instead.
  void Keep(size_t sample, bool outage);

  // Leaves the sample unrecorded: a replay could not repeat what the test's own
  // checks found.
  void Forget(size_t sample);

  // Writes the recording, unless outages left nothing new to say.
  Status Save();

 private:
  std::filesystem::path FileIn(const std::string& folder) const;
  std::string WhyUnplayable(size_t sample, size_t index,
                            const Request& request) const;

  const CaseInfo& info_;
  const TargetSettings& target_;
  const RunOptions& options_;
  const Redactor& redactor_;
  Recording recording_;
  Recording replaced_;  // What the file held when the run began.
  RecordedSample last_;
  std::string sent_;  // What the case itself said in `last_`.
  bool has_news_ = false;
  bool application_changed_ = false;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_REPLAY_RECORDER_H_
