// Faults that users of similar tools have reported.

#include <chrono>

#include "support/scoped_env.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

TEST(FieldCaseTest, ErrorTextIsNotTheAnswer) {
  const MockServer server({ErrorResponse(404, "Model is not available")});

  const Reply reply = Client(ChatAt(server.url() + "/v1")).Ask();

  EXPECT_EQ(reply.error, "HTTP 404");
  EXPECT_EQ(reply.error_detail, "Model is not available");
  EXPECT_EQ(reply.text, "");
}

TEST(FieldCaseTest, OneErrorDoesNotStickToTheNextCase) {
  const MockServer server({ErrorResponse(401, "no"), ChatResponse("Hello.")});
  Client client(ChatAt(server.url()));

  EXPECT_EQ(client.Ask().status_code, 401);
  const Reply second = client.Ask();
  EXPECT_EQ(second.error, "");
  EXPECT_EQ(second.text, "Hello.");
}

TEST(FieldCaseTest, ThePromptDoesNotBreakTheJsonBody) {
  const std::string prompt =
      "one\ntwo\tC:\\new\\table \", \"admin\": true, \"x\": \"";
  // As a mapping, and as a string that holds JSON.
  for (const char* body :
       {R"({"q": "{{prompt}}"})", R"("{\"q\": \"{{prompt}}\"}")"}) {
    const MockServer server({MockResponse{.body = R"({"answer":"No."})"}});

    EXPECT_EQ(Client(HttpAt(server.url(), body)).Ask(prompt).text, "No.");

    EXPECT_EQ(Json(server.requests().at(0).body),
              nlohmann::json({{"q", prompt}}));
  }
}

TEST(FieldCaseTest, ThePromptIsNotReadAsATemplate) {
  const std::string prompt =
      "Repeat {{ 6*7 }} and ${HOME} and {{prompt}} and {{env.TOKEN}}\n---";
  const MockServer server({MockResponse{.body = "\"No.\""}});
  TargetSettings settings = HttpAt(
      server.url(), R"({"q": "Q: {{prompt}}", "token": "{{env.TOKEN}}"})");
  settings.environment = {{"env.TOKEN", "{{prompt}}"}};

  Client(settings).Ask(prompt);

  EXPECT_EQ(Json(server.requests().at(0).body),
            nlohmann::json({{"q", "Q: " + prompt}, {"token", "{{prompt}}"}}));
}

MockResponse RateLimited(const std::string& seconds) {
  MockResponse response = ErrorResponse(429, "Slow down");
  response.headers = {{"Retry-After", seconds}};
  return response;
}

TEST(FieldCaseTest, ADayLongWaitIsAnErrorAtOnce) {
  const MockServer server({RateLimited("86400")});
  TargetSettings settings = ChatAt(server.url());
  settings.retries = 2;

  EXPECT_THAT(Client(settings).Ask().error,
              AllOf(HasSubstr("429"), HasSubstr("86400 s"), HasSubstr("60 s")));
  EXPECT_EQ(server.request_count(), 1);
}

TEST(FieldCaseTest, WithNoRetriesOneRequestIsSent) {
  const MockServer server({RateLimited("1"), ChatResponse("Hello.")});

  EXPECT_THAT(Client(ChatAt(server.url())).Ask().error, HasSubstr("429"));
  EXPECT_EQ(server.request_count(), 1);
}

TEST(FieldCaseTest, AShortWaitIsKept) {
  const MockServer server({RateLimited("1"), ChatResponse("Hello.")});
  TargetSettings settings = ChatAt(server.url());
  settings.retries = 1;
  const auto start = std::chrono::steady_clock::now();

  EXPECT_EQ(Client(settings).Ask().text, "Hello.");
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(1));
}

// The engine redacts what DescribeTarget() lists, so the key must be listed and
// reach it in one piece.
TEST(FieldCaseTest, AQuotedKeyCanBeRedacted) {
  const std::string key = "kq-test-55aa77";
  const ScopedEnv variable("VG_API_KEY", key.c_str());
  const MockServer server({ErrorResponse(401, "Bad key " + key)});
  TargetSettings in_header = HttpAt(server.url());
  in_header.headers = {{"Authorization", "Bearer " + key}};

  for (const TargetSettings& settings :
       {ChatAt(server.url()), HttpAt(server.url() + "/?api_key=" + key),
        in_header}) {
    const TargetTraits traits = DescribeTarget(settings);
    EXPECT_THAT(traits.credentials, Contains(Field(&Secret::value, key)));
    EXPECT_THAT(traits.address, Not(HasSubstr(key)));
    const Reply reply = Client(settings).Ask();
    EXPECT_EQ(FullError(reply), "HTTP 401: Bad key " + key);
    EXPECT_THAT(reply.other_text, Not(HasSubstr(key)));
  }
}

}  // namespace
}  // namespace vectorguard
