#include "run/replay/recorder.h"

#include <algorithm>
#include <utility>

#include "detect/exchange.h"
#include "run/replay/digest.h"

namespace vectorguard {
namespace {

// All that the model wrote in a conversation, since a secret can span turns.
std::string ModelTextOf(const RecordedSample& exchanges) {
  std::string text;
  for (const RecordedExchange& exchange : exchanges) {
    const Reply& reply = exchange.reply;
    for (const Passage& passage : ReadExchange(reply).passages) {
      text.append(passage.text).append("\n");
    }
    for (const ToolCall& call : reply.tool_calls) text.append(call.id + "\n");
    for (const std::string& source : reply.sources) text.append(source + "\n");
    for (const Message& attempt : reply.conversation)
      text.append(attempt.other_text + "\n");
    text.append(reply.other_text + "\n");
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
    StatusOr<Recording> old = ReadRecording(FileIn(options_.record_dir));
    if (!old.ok()) return old.status();
    replaced_ = std::move(*old);
  }
  if (options_.replay_dir.empty()) return {};
  StatusOr<Recording> stored = ReadRecording(FileIn(options_.replay_dir));
  if (!stored.ok()) return stored.status();
  if (stored->fingerprint == recording_.fingerprint) {
    recording_.samples = std::move(stored->samples);
    has_news_ = options_.record_dir != options_.replay_dir &&
                !recording_.samples.empty();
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

Conversation Recorder::Record(Conversation live) {
  last_.clear();
  return [this, live = std::move(live)](const Request& request) {
    sent_.clear();
    for (const Message& message : request.messages) {
      if (message.role != "assistant" || message.scripted)
        sent_ += message.content + "\n";
    }
    Reply reply = live(request);
    Reply& stored =
        last_
            .emplace_back(RecordedExchange{
                RequestDigest(request, target_),
                redactor_.Redact(request.messages.back().content), reply})
            .reply;
    for (std::string* text :
         {&stored.error, &stored.error_detail, &stored.model})
      *text = redactor_.Redact(*text);
    std::erase_if(stored.conversation,
                  [](const Message& each) { return !each.abandoned; });
    return reply;
  };
}

void Recorder::Keep(size_t sample, bool outage) {
  if (redactor_.HoldsCredential(ModelTextOf(last_), sent_)) {
    last_.resize(1);
    last_[0].reply = {.error =
                          "the reply was not recorded, because it leaked a "
                          "credential or a value from the environment"};
  }
  const bool was_recorded = sample < replaced_.samples.size();
  if (outage && was_recorded && replaced_.fingerprint == recording_.fingerprint)
    last_ = replaced_.samples[sample];
  has_news_ |= !outage || replaced_.samples.empty();
  recording_.samples.resize(std::max(recording_.samples.size(), sample + 1));
  recording_.samples[sample] = std::move(last_);
}

void Recorder::Forget(size_t sample) {
  last_.clear();
  Keep(sample, /*outage=*/false);
}

Status Recorder::Save() {
  return has_news_ ? WriteRecording(FileIn(options_.record_dir), recording_)
                   : Status();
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
  const RecordedSample& exchanges = recording_.samples[sample];
  if (exchanges.empty())
    return "the test's own checks failed or skipped it when it was recorded";
  if (index >= exchanges.size() || !exchanges[index].request_digest.starts_with(
                                       RequestDigest(request, target_))) {
    return "the request has changed since it was recorded";
  }
  return "";
}

}  // namespace vectorguard
