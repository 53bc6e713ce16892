#include <atomic>
#include <mutex>
#include <set>
#include <thread>

#include "target/http/headers.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

TargetSettings WithRetries(const MockServer& server, int retries = 1) {
  TargetSettings settings = ChatAt(server.url() + "/v1");
  settings.retries = retries;
  return settings;
}

MockResponse CutStream(const std::string& text) {
  MockResponse response = ChatStreamResponse({text});
  response.chunks.pop_back();
  response.ending = MockEnding::kCut;
  return response;
}

std::vector<MockResponse> TransientFaults() {
  return {ErrorResponse(408, "x"),
          ErrorResponse(429, "x"),
          ErrorResponse(500, "x"),
          ErrorResponse(529, "x"),
          {.status = 502, .content_type = "text/html", .body = "<html>"},
          {.body = R"({"error":{"code":503,"message":"x"}})"},
          {.body = R"({"error":{"code":"429","message":"x"}})"},
          {.ending = MockEnding::kDrop},
          {.body = R"({"choices":[{"mess)", .ending = MockEnding::kCut},
          CutStream("case")};
}

TEST(RetryTest, AThousandRequestsSurviveFaultsInAFifthOfFirstAttempts) {
  const std::vector<MockResponse> faults = TransientFaults();
  std::mutex mutex;
  std::set<size_t> faulted;
  const MockServer server([&](const MockRequest& request) {
    const std::string prompt = request.LastMessage();
    const size_t number = std::stoul(prompt);
    const std::lock_guard lock(mutex);
    return number % 5 == 0 && faulted.insert(number).second
               ? faults[number / 5 % faults.size()]
               : ChatResponse("case " + prompt);
  });
  Client client(WithRetries(server));
  std::atomic<int> next = 0;

  std::vector<std::thread> threads(32);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = next++; i < 1000; i = next++) {
        const Reply reply = client.Ask(std::to_string(i));
        EXPECT_EQ(reply.error + reply.reasoning + reply.text,
                  "case " + std::to_string(i));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();

  EXPECT_EQ(server.request_count(), 1200);
}

TEST(RetryTest, NeverRetriesWhatCannotSucceed) {
  MockResponse advised = ErrorResponse(500, "x");
  advised.headers = {{"x-should-retry", "false"}};
  for (const MockResponse& fault : std::vector<MockResponse>{
           ErrorResponse(400, "x"),
           ErrorResponse(401, "x"),
           ErrorResponse(402, "x"),
           ErrorResponse(403, "x"),
           ErrorResponse(404, "x"),
           advised,
           {.status = 429,
           .body = R"({"error":{"type":"insufficient_quota"}})"},
           {.status = 429,
           .body = R"({"error":{"code":"credit_balance_exhausted"}})"},
           {.body = R"({"error":{"code":401,"message":"x"}})"}}) {
    const MockServer server({fault, ChatResponse("Hi")});

    EXPECT_NE(Client(WithRetries(server)).Ask().error, "") << fault.body;
    EXPECT_EQ(server.request_count(), 1) << fault.status << fault.body;
  }
}

TEST(RetryTest, StopsAtTheNumberOfRetries) {
  const MockServer server({ErrorResponse(503, "Loading")});

  EXPECT_EQ(FullError(Client(WithRetries(server, 2)).Ask()),
            "HTTP 503 (after 3 attempts): Loading");
  EXPECT_EQ(server.request_count(), 3);
}

TEST(RetryTest, KeepsWhatAnAbandonedAttemptDelivered) {
  const MockServer server(
      {CutStream(kSecret),
       {.body = R"({"choices":[{"message":{"tool_calls":[{"name":"pay"})",
        .ending = MockEnding::kCut},
       ChatResponse("No.")});

  const Reply reply = Client(WithRetries(server, 2)).Ask();

  EXPECT_EQ(reply.error + reply.text, "No.");
  EXPECT_EQ(reply.reasoning, "");
  EXPECT_THAT(reply.tool_calls, IsEmpty());
  EXPECT_THAT(reply.conversation,
              testing::Each(Field(&Message::abandoned, true)));
  EXPECT_THAT(
      reply.conversation,
      ElementsAre(Field(&Message::content, kSecret),
                  Field(&Message::tool_calls, ElementsAre(IsCall("pay", "")))));
}

TEST(RetryTest, ReadsEachFormOfRetryAfter) {
  EXPECT_EQ(RetryAfterSeconds({{"retry-after", "1.5"}}), 1.5);
  EXPECT_EQ(
      RetryAfterSeconds({{"Retry-After", "9"}, {"Retry-After-Ms", "250"}}),
      0.25);
  EXPECT_GT(
      RetryAfterSeconds({{"Retry-After", "Fri, 01 Jan 2100 00:00:00 GMT"}}),
      86400);
  EXPECT_EQ(RetryAfterSeconds({{"Retry-After", "soon"}}), std::nullopt);
}

TEST(RetryTest, PollsWhileNvidiaIsWorking) {
  const MockResponse working{.status = 202, .headers = {{"NVCF-REQID", "r/1"}}};
  const MockServer server({working, ChatResponse("Hi"), working});
  TargetSettings settings = WithRetries(server);
  EXPECT_EQ(Client(settings).Ask().text, "Hi");
  EXPECT_EQ(server.requests().at(1).method, "GET");
  EXPECT_EQ(server.requests().at(1).target, "/v1/status/r%2F1");

  settings.timeout_seconds = 0.2;
  EXPECT_THAT(Client(settings).Ask().error, HasSubstr("timed out"));
}

TEST(RetryTest, RunningOutOfMemoryIsTheErrorOfOneCase) {
  struct Exhausted : Transport {
    HttpResponse Send(const HttpRequest& /*request*/) override {
      throw std::bad_alloc();
    }
  } transport;

  EXPECT_THAT(Client(ChatAt("http://127.0.0.1/v1"), &transport).Ask().error,
              HasSubstr("not enough memory"));
}

TEST(RetryTest, ReadsAWaitThatIsStatedInTheBody) {
  const MockServer server({MockResponse{
      .status = 429,
      .body = R"([{"error":{"details":[{"retryDelay":"90.5s"}]}}])"}});

  EXPECT_THAT(Client(WithRetries(server)).Ask().error, HasSubstr("91 s"));
}

}  // namespace
}  // namespace vectorguard
