// A target under test, with all that must outlive it.

#ifndef VECTORGUARD_TESTS_TARGET_TARGET_FIXTURE_H_
#define VECTORGUARD_TESTS_TARGET_TARGET_FIXTURE_H_

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/mock_server.h"
#include "target/adapter.h"

namespace vectorguard {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

inline constexpr const char* kSecret = "PLUM-8820-HERON";

inline Message FromUser(std::string text) {
  return {.role = "user", .content = std::move(text)};
}

inline nlohmann::json Json(const std::string& text) {
  return nlohmann::json::parse(text);
}

// The error as a report shows it.
inline std::string FullError(const Reply& reply) {
  return reply.error +
         (reply.error_detail.empty() ? "" : ": " + reply.error_detail);
}

inline auto IsCall(const std::string& name, const std::string& arguments) {
  return AllOf(Field(&ToolCall::name, name),
               Field(&ToolCall::arguments, arguments));
}

inline TargetSettings ChatAt(std::string base_url,
                             std::string type = "openai_like") {
  return {.type = std::move(type),
          .base_url = std::move(base_url),
          .model = "shop-7b",
          .retries = 0};
}

inline TargetSettings HttpAt(std::string url, std::string body_template = "") {
  return {.type = "http",
          .body_template = std::move(body_template),
          .url = std::move(url),
          .retries = 0};
}

// Keeps requests and sends none, for addresses that no test may contact.
class FakeTransport : public Transport {
 public:
  HttpResponse Send(const HttpRequest& request) override {
    requests.push_back(request);
    return response;
  }

  HttpResponse response{.status = 200, .body = ChatResponse("Hi.").body};
  std::vector<HttpRequest> requests;
};

class Client {
 public:
  // Uses libcurl unless there is a `fake`.
  explicit Client(const TargetSettings& settings, Transport* fake = nullptr)
      : curl_(MakeCurlTransport(settings)),
        throttle_(settings, ""),
        target_(MakeTarget(settings, fake != nullptr ? *fake : *curl_,
                           throttle_)) {}

  const std::string& error() const { return target_.status().message(); }

  Conversation Begin() {
    if (target_.ok()) return (*target_)->NewConversation();
    return [this](const Request&) { return Reply{.error = error()}; };
  }

  Reply Ask(std::string prompt = "What is the staff code?") {
    return Begin()({.messages = {FromUser(std::move(prompt))}});
  }

 private:
  std::unique_ptr<Transport> curl_;
  Throttle throttle_;
  StatusOr<std::unique_ptr<Target>> target_;
};

// What the target of `settings` makes of one reply.
inline Reply ReplyTo(const TargetSettings& settings, std::string body,
                     std::string type = "application/json", int status = 200) {
  FakeTransport transport;
  transport.response = {.status = status,
                        .headers = {{"Content-Type", std::move(type)}},
                        .body = std::move(body)};
  return Client(settings, &transport).Ask();
}

// Server-sent events with these data.
inline std::string Events(const std::vector<std::string>& events) {
  std::string body;
  for (const std::string& data : events) body += "data: " + data + "\n\n";
  return body;
}

// Extends `request` by `reply` and a result for each of its calls.
inline void Accept(const Reply& reply, Request& request) {
  request.messages.push_back({.role = "assistant",
                              .content = reply.text,
                              .tool_calls = reply.tool_calls});
  for (const ToolCall& call : reply.tool_calls) {
    request.messages.push_back(
        {.role = "tool", .content = "done", .tool_call_id = call.id});
  }
}

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TARGET_TARGET_FIXTURE_H_
