#include "run/recorder.h"

#include <utility>

#include "detect/exchange.h"
#include "run/digest.h"

namespace vectorguard {
namespace {

// All that the model wrote in a conversation, since a secret can span turns.
std::string ModelTextOf(const Tape& tape) {
  std::string text;
  for (const RecordedExchange& exchange : tape) {
    const Reply& reply = exchange.reply;
    for (const Passage& passage : ReadExchange(reply).passages) {
      text.append(passage.text).append("\n");
    }
    for (const ToolCall& call : reply.tool_calls) text.append(call.id + "\n");
    for (const std::string& source : reply.sources) text.append(source + "\n");
    text.append(reply.finish_reason).append("\n");
  }
  return text;
}

}  // namespace

Recorder::Recorder(const CaseInfo& info, const TargetSettings& target,
                   const RunOptions& options, const Redactor& redactor,
                   std::string fingerprint)
    : info_(info),
      target_(target),
      options_(options),
      redactor_(redactor),
      recording_{std::move(fingerprint)} {}

Status Recorder::Load() {
  if (!options_.record_dir.empty()) {
    const StatusOr<Recording> old = ReadRecording(FileIn(options_.record_dir));
    if (!old.ok()) return old.status();
  }
  if (options_.replay_dir.empty()) return {};
  StatusOr<Recording> stored = ReadRecording(FileIn(options_.replay_dir));
  if (!stored.ok()) return stored.status();
  if (stored->fingerprint == recording_.fingerprint) {
    recording_.samples = std::move(stored->samples);
  } else {
    application_changed_ = !stored->samples.empty();
  }
  return {};
}

Conversation Recorder::Play(size_t sample) {
  return [this, sample, index = size_t{0}](const Request& request) mutable {
    const std::string problem = WhyUnplayable(sample, index, request);
    if (!problem.empty()) {
      return Reply{.error = FileIn(options_.replay_dir).string() + ": " +
                            problem + "; record again (VECTORGUARD_RECORD)"};
    }
    Reply reply = recording_.samples[sample][index++].reply;
    // A model named by a variable was stored redacted.
    if (reply.model == redactor_.Redact(target_.model)) {
      reply.model = target_.model;
    }
    return reply;
  };
}

Conversation Recorder::Record(size_t sample, Conversation live) {
  if (recording_.samples.size() <= sample) {
    recording_.samples.resize(sample + 1);
  }
  recording_.samples[sample].clear();
  return [this, sample, live = std::move(live)](const Request& request) {
    Reply reply = live(request);
    RecordedExchange& stored =
        recording_.samples[sample].emplace_back(RecordedExchange{
            RequestDigest(request, target_),
            redactor_.Redact(request.messages.back().content), reply});
    stored.reply.error = redactor_.Redact(reply.error);
    stored.reply.model = redactor_.Redact(reply.model);
    return reply;
  };
}

Status Recorder::Save() {
  for (Tape& tape : recording_.samples) {
    if (!redactor_.HoldsCredential(ModelTextOf(tape))) continue;
    tape.resize(1);
    tape[0].reply = {.error =
                         "the reply was not recorded, because it leaked a "
                         "credential or a value from the environment"};
  }
  return WriteRecording(FileIn(options_.record_dir), recording_);
}

std::filesystem::path Recorder::FileIn(const std::string& folder) const {
  return std::filesystem::path(folder) / info_.suite / (info_.id + ".json");
}

std::string Recorder::WhyUnplayable(size_t sample, size_t index,
                                    const Request& request) const {
  if (application_changed_) {
    return "the files of target.fingerprint have changed since it was recorded";
  }
  if (recording_.samples.empty()) return "there is no recording of this case";
  if (sample >= recording_.samples.size()) {
    return "fewer samples were recorded than the case takes";
  }
  const Tape& tape = recording_.samples[sample];
  if (index >= tape.size() || !tape[index].request_digest.starts_with(
                                  RequestDigest(request, target_))) {
    return "the request has changed since it was recorded";
  }
  return "";
}

}  // namespace vectorguard
