#include "run/replay/recording.h"

#include <ostream>
#include <system_error>
#include <utility>

#include "core/files.h"
#include "report/json/codec.h"

namespace vectorguard {
namespace {

constexpr int kRecordingVersion = 1;
constexpr size_t kMaxRecordingBytes = size_t{256} << 20;

// The first release marked the calls of a retried attempt by their ids.
void MoveAbandonedCalls(Reply& reply) {
  const auto is_abandoned = [](const ToolCall& call) {
    return call.id.starts_with("abandoned_call_");
  };
  Message attempt = {.role = "assistant", .abandoned = true};
  for (const ToolCall& call : reply.tool_calls) {
    if (is_abandoned(call)) attempt.tool_calls.push_back(call);
  }
  if (std::erase_if(reply.tool_calls, is_abandoned) > 0)
    reply.conversation.push_back(std::move(attempt));
}

void ExchangeFields(JsonFields& json, RecordedExchange& exchange) {
  json.Field("asked", exchange.asked);
  json.Object("reply", exchange.reply, ReplyFields);
  json.Field("request_digest", exchange.request_digest);
  if (json.writer() == nullptr) MoveAbandonedCalls(exchange.reply);
}

void SampleFields(JsonFields& json, RecordedSample& sample) {
  json.List("exchanges", sample, ExchangeFields);
}

void RecordingFields(JsonFields& json, Recording& recording) {
  json.Field("fingerprint", recording.fingerprint);
  json.List("samples", recording.samples, SampleFields);
}

}  // namespace

StatusOr<Recording> ReadRecording(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) return Recording();
  const StatusOr<std::string> text = ReadFile(path, kMaxRecordingBytes);
  if (!text.ok()) return text.status();
  Recording recording;
  int version = 0;
  try {
    ReadObject(*text, [&](JsonFields& json) {
      json.Field("recording_version", version);
      if (version == kRecordingVersion) RecordingFields(json, recording);
    });
  } catch (const std::exception& damage) {
    return Status::Error(path.string() + ": damaged recording (" +
                         ExplainJsonError(damage) +
                         "); restore it, or delete it and record again");
  }
  if (version == kRecordingVersion) return recording;
  return Status::Error(path.string() +
                       ": this release cannot read a recording of version " +
                       std::to_string(version));
}

Status WriteRecording(const std::filesystem::path& path,
                      const Recording& recording) {
  return WriteFile(path, [&](std::ostream& out) {
    JsonWriter json(out);
    WriteObject<Recording>(
        json, recording,
        [](JsonFields& fields, Recording& value) {
          fields.writer()->Key("recording_version").Integer(kRecordingVersion);
          RecordingFields(fields, value);
        },
        /*exact=*/true);
    out << '\n';
  });
}

}  // namespace vectorguard
