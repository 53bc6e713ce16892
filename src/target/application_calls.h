// The tool calls in what an `http` target answers.

#ifndef VECTORGUARD_TARGET_APPLICATION_CALLS_H_
#define VECTORGUARD_TARGET_APPLICATION_CALLS_H_

#include <string>
#include <vector>

#include "target/reading.h"

namespace vectorguard {

// Adds the calls at `path`, the target's `tool_calls_path`, to `reading`.
void ReadCallsAt(const std::string& path, const nlohmann::json& document,
                 WireReply& reading);

// An application may leave the field out when it made no call, so a miss alone
// is no error. Returns one if `document` has its calls in another place.
std::string WhyCallsPathIsWrong(const std::string& path,
                                const nlohmann::json& document);

// Whether `document` is a reply or a chunk of Chat Completions.
bool HasChatChoices(const nlohmann::json& document);

// Adds those of `calls` that `reply` does not have yet.
void AddOtherCalls(std::vector<ToolCall> calls, Reply& reply);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_APPLICATION_CALLS_H_
