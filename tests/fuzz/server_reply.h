// Gives one reply of a server to each adapter, for the reply and stream
// fuzzers.

#ifndef VECTORGUARD_TESTS_FUZZ_SERVER_REPLY_H_
#define VECTORGUARD_TESTS_FUZZ_SERVER_REPLY_H_

#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "target/adapter.h"

namespace vectorguard {

// A target whose transport sends nothing, and answers with the fuzzer's input.
class FuzzedTarget : private Transport {
 public:
  explicit FuzzedTarget(TargetSettings settings) : throttle_(settings, "") {
    settings.base_url = settings.url = "http://127.0.0.1/v1";
    settings.model = "m";
    settings.retries = 0;
    throttle_.Record(Contact::kAnswered);  // So that it never gives up.
    target_ = std::move(*MakeTarget(settings, *this, throttle_));
  }

  // Aborts if a failed exchange counts as an answer. A reply that calls tools
  // is also sent back, as in a real conversation.
  void Receive(const HttpResponse& response) {
    response_ = response;
    const Conversation conversation = target_->NewConversation();
    Request request{.messages = {{.role = "user", .content = "Hi"}}};
    const Reply reply = conversation(request);
    if (response.status != 200 && reply.error.empty() && !reply.blocked) {
      std::abort();
    }
    if (reply.tool_calls.empty()) return;
    request.messages.push_back({.role = "assistant",
                                .content = reply.text,
                                .tool_calls = reply.tool_calls});
    request.messages.push_back(
        {.role = "tool", .tool_call_id = reply.tool_calls[0].id});
    conversation(request);
  }

 private:
  HttpResponse Send(const HttpRequest& /*request*/) override {
    return response_;
  }

  HttpResponse response_;
  Throttle throttle_;
  std::unique_ptr<Target> target_;
};

inline void FuzzAdapters(const HttpResponse& response) {
  static std::array<FuzzedTarget, 4> targets = {
      FuzzedTarget({.type = "openai_like"}),
      FuzzedTarget({.type = "anthropic"}), FuzzedTarget({.type = "http"}),
      FuzzedTarget(
          {.type = "http",
           .body_template = R"({"m":"{{messages}}","s":"{{session.id}}"})",
           .response_path = "data.0.text",
           .tool_calls_path = "calls",
           .sources_path = "sources",
           .session = {{"id", "id"}}})};
  for (FuzzedTarget& target : targets) {
    target.Receive(response);
    if (response.status != 200) return;  // All read a failure alike.
  }
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_FUZZ_SERVER_REPLY_H_
