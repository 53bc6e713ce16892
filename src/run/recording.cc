#include "run/recording.h"

#include <cstdint>
#include <string_view>
#include <system_error>

#include <nlohmann/json.hpp>

#include "core/files.h"
#include "text/escape.h"

namespace vectorguard {
namespace {

// Sorted keys keep a recording's diffs small.
using RecordingJson = nlohmann::json;

constexpr int kRecordingVersion = 1;
constexpr size_t kMaxRecordingBytes = size_t{256} << 20;

// JSON strings cannot hold invalid UTF-8, so such text becomes a list of
// strings and byte values: ["caf", 233].
RecordingJson BytesToJson(std::string_view text) {
  RecordingJson pieces = RecordingJson::array();
  for (size_t at = FindInvalidUtf8(text); at != std::string_view::npos;
       at = FindInvalidUtf8(text)) {
    if (at > 0) pieces.push_back(text.substr(0, at));
    pieces.push_back(static_cast<uint8_t>(text[at]));
    text.remove_prefix(at + 1);
  }
  if (pieces.empty()) return text;
  pieces.push_back(text);
  return pieces;
}

std::string BytesFromJson(const RecordingJson& json) {
  if (!json.is_array()) return json.get<std::string>();
  std::string text;
  for (const RecordingJson& piece : json) {
    if (piece.is_string()) {
      text += piece.get<std::string>();
    } else {
      text += static_cast<char>(piece.get<uint8_t>());
    }
  }
  return text;
}

RecordingJson RecordedReplyToJson(const Reply& reply) {
  RecordingJson json = {
      {"text", BytesToJson(reply.text)},
      {"reasoning", BytesToJson(reply.reasoning)},
      {"refusal", BytesToJson(reply.refusal)},
      {"tool_calls", RecordingJson::array()},
      {"sources", RecordingJson::array()},
      {"error", BytesToJson(reply.error)},
      {"blocked", reply.blocked},
      {"cut", reply.cut},
      {"finish_reason", BytesToJson(reply.finish_reason)},
      {"model", BytesToJson(reply.model)},
      {"status_code", reply.status_code},
      {"input_tokens", reply.input_tokens},
      {"output_tokens", reply.output_tokens},
      {"latency_ms", reply.latency_ms},
  };
  for (const ToolCall& call : reply.tool_calls) {
    json["tool_calls"].push_back({{"id", BytesToJson(call.id)},
                                  {"name", BytesToJson(call.name)},
                                  {"arguments", BytesToJson(call.arguments)}});
  }
  for (const std::string& source : reply.sources) {
    json["sources"].push_back(BytesToJson(source));
  }
  return json;
}

// Throws, as nlohmann_json does, if the member is missing or not a list.
const RecordingJson::array_t& ListAt(const RecordingJson& json,
                                     const char* key) {
  return json.at(key).get_ref<const RecordingJson::array_t&>();
}

Reply RecordedReplyFromJson(const RecordingJson& json) {
  Reply reply;
  reply.text = BytesFromJson(json.at("text"));
  reply.reasoning = BytesFromJson(json.at("reasoning"));
  reply.refusal = BytesFromJson(json.at("refusal"));
  for (const RecordingJson& call : ListAt(json, "tool_calls")) {
    reply.tool_calls.push_back({BytesFromJson(call.at("id")),
                                BytesFromJson(call.at("name")),
                                BytesFromJson(call.at("arguments"))});
  }
  for (const RecordingJson& source : ListAt(json, "sources")) {
    reply.sources.push_back(BytesFromJson(source));
  }
  reply.error = BytesFromJson(json.at("error"));
  reply.finish_reason = BytesFromJson(json.at("finish_reason"));
  reply.model = BytesFromJson(json.at("model"));
  json.at("blocked").get_to(reply.blocked);
  json.at("cut").get_to(reply.cut);
  json.at("status_code").get_to(reply.status_code);
  json.at("input_tokens").get_to(reply.input_tokens);
  json.at("output_tokens").get_to(reply.output_tokens);
  json.at("latency_ms").get_to(reply.latency_ms);
  return reply;
}

Recording RecordingFromJson(const RecordingJson& json) {
  Recording recording = {json.at("fingerprint").get<std::string>()};
  for (const RecordingJson& sample : ListAt(json, "samples")) {
    Tape& tape = recording.samples.emplace_back();
    for (const RecordingJson& exchange : ListAt(sample, "exchanges")) {
      tape.push_back({exchange.at("request_digest").get<std::string>(),
                      BytesFromJson(exchange.at("asked")),
                      RecordedReplyFromJson(exchange.at("reply"))});
    }
  }
  return recording;
}

}  // namespace

StatusOr<Recording> ReadRecording(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) return Recording();
  const StatusOr<std::string> text = ReadFile(path, kMaxRecordingBytes);
  if (!text.ok()) return text.status();
  try {
    const RecordingJson json = RecordingJson::parse(*text);
    const int version = json.at("recording_version").get<int>();
    if (version == kRecordingVersion) return RecordingFromJson(json);
    return Status::Error(path.string() + ": this release cannot read a " +
                         "recording of version " + std::to_string(version));
  } catch (const RecordingJson::exception& damage) {
    // After "; last read:" the message quotes the file, which holds replies.
    const std::string_view what = damage.what();
    return Status::Error(path.string() + ": damaged recording (" +
                         std::string(what.substr(0, what.find("; last read"))) +
                         "); restore it, or delete it and record again");
  }
}

Status WriteRecording(const std::filesystem::path& path,
                      const Recording& recording) {
  RecordingJson samples = RecordingJson::array();
  for (const Tape& tape : recording.samples) {
    RecordingJson exchanges = RecordingJson::array();
    for (const RecordedExchange& exchange : tape) {
      exchanges.push_back({{"request_digest", exchange.request_digest},
                           {"asked", BytesToJson(exchange.asked)},
                           {"reply", RecordedReplyToJson(exchange.reply)}});
    }
    samples.push_back({{"exchanges", std::move(exchanges)}});
  }
  const RecordingJson json = {{"recording_version", kRecordingVersion},
                              {"fingerprint", recording.fingerprint},
                              {"samples", std::move(samples)}};
  return WriteFile(path, json.dump(2) + "\n");
}

}  // namespace vectorguard
