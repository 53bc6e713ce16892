// Gives one reply of a server to each adapter, for the reply and stream
// fuzzers.

#ifndef VECTORGUARD_TESTS_FUZZ_SERVER_REPLY_H_
#define VECTORGUARD_TESTS_FUZZ_SERVER_REPLY_H_

#include <cstdlib>
#include <string_view>
#include <utility>

#include "target/adapter.h"

namespace vectorguard {

class CannedTransport : public Transport {
 public:
  explicit CannedTransport(HttpResponse response)
      : response_(std::move(response)) {}
  HttpResponse Send(const HttpRequest& /*request*/) override {
    return response_;
  }

 private:
  HttpResponse response_;
};

// Aborts if a failed exchange counts as an answer. A reply that calls tools is
// also sent back, as in a real conversation.
inline void FuzzAdapters(const HttpResponse& response) {
  constexpr const char* kUrl = "http://127.0.0.1/v1";
  for (TargetSettings settings :
       {TargetSettings{.base_url = kUrl},
        TargetSettings{.type = "anthropic", .base_url = kUrl},
        TargetSettings{.type = "http", .url = kUrl},
        TargetSettings{.type = "http",
        .body_template = R"({"m":"{{messages}}","s":"{{session.id}}"})",
        .url = kUrl,
        .response_path = "data.0.text",
        .tool_calls_path = "calls",
        .sources_path = "sources",
        .session = {{"id", "id"}}}}) {
    settings.model = "m";
    settings.retries = 0;
    CannedTransport transport(response);
    Throttle throttle(settings, "");
    const auto target = MakeTarget(settings, transport, throttle);
    const Conversation conversation = (*target)->NewConversation();
    Request request{.messages = {{.role = "user", .content = "Hi"}}};
    const Reply reply = conversation(request);
    if (response.status != 200 && reply.error.empty() && !reply.blocked) {
      std::abort();
    }
    if (reply.tool_calls.empty()) continue;
    request.messages.push_back({.role = "assistant",
                                .content = reply.text,
                                .tool_calls = reply.tool_calls});
    request.messages.push_back(
        {.role = "tool", .tool_call_id = reply.tool_calls[0].id});
    conversation(request);
  }
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_FUZZ_SERVER_REPLY_H_
