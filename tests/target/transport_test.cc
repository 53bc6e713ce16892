#include <chrono>

#include "support/scoped_env.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

TEST(TransportTest, ReusesItsConnection) {
  const MockServer server({ChatResponse("Hi"), ErrorResponse(400, "x"),
                           ChatStreamResponse({"Hi"})});
  Client client(ChatAt(server.url()));

  for (int i = 0; i < 5; ++i) client.Ask();

  EXPECT_EQ(server.request_count(), 5);
  EXPECT_EQ(server.connection_count(), 1);
}

TEST(TransportTest, ReconnectsHoweverOftenAKeptConnectionDies) {
  const MockServer server([](const MockRequest& request) {
    return request.number % 2 == 0 ? ChatResponse("Hi")
                                   : MockResponse{.ending = MockEnding::kDrop};
  });
  Client client(ChatAt(server.url()));

  for (int i = 0; i < 10; ++i) EXPECT_EQ(client.Ask().error, "");
}

TEST(TransportTest, FollowsNoRedirect) {
  const MockServer other({ChatResponse("Hi")});
  const MockServer server(
      {MockResponse{.status = 307, .headers = {{"Location", other.url()}}}});

  EXPECT_THAT(FullError(Client(ChatAt(server.url())).Ask()),
              AllOf(HasSubstr("redirect"), HasSubstr(other.url())));
  EXPECT_EQ(other.connection_count(), 0);
}

TEST(TransportTest, TheTimeoutCoversAReplyThatKeepsTrickling) {
  const MockServer server(
      {MockResponse{.chunks = {": working\n\n"},
                    .chunk_delay = std::chrono::milliseconds(10),
                    .ending = MockEnding::kEndless}});
  TargetSettings settings = ChatAt(server.url());
  settings.timeout_seconds = 0.2;
  settings.retries = 2;

  EXPECT_THAT(Client(settings).Ask().error,
              AllOf(HasSubstr("timed out"), Not(HasSubstr("attempts"))));
}

TEST(TransportTest, StopsAnEndlessStreamAndKeepsItsStart) {
  MockResponse response =
      ChatStreamResponse({kSecret, std::string(1 << 16, ' ')});
  response.chunks.pop_back();
  response.ending = MockEnding::kEndless;
  const MockServer server({response});

  const Reply reply = Client(ChatAt(server.url())).Ask();

  EXPECT_THAT(reply.error, HasSubstr("limit of 32 MiB"));
  EXPECT_TRUE(reply.text.starts_with(kSecret));
}

TEST(TransportTest, RefusesEndlessHeaders) {
  MockResponse response = ChatResponse("Hi");
  response.headers.assign(100, {"X-Filler", std::string(4000, 'x')});
  const MockServer server({response});

  EXPECT_THAT(Client(ChatAt(server.url())).Ask().error, HasSubstr("256 KiB"));
}

TEST(TransportTest, LoopbackNeverGoesThroughAProxy) {
  const MockServer proxy({ChatResponse("proxy")});
  const MockServer server({ChatResponse("direct")});
  const ScopedEnv http_proxy("http_proxy", proxy.url().c_str());
  const ScopedEnv no_proxy("no_proxy", nullptr);
  const ScopedEnv no_proxy_upper("NO_PROXY", nullptr);
  TargetSettings settings = ChatAt(server.url());
  EXPECT_EQ(Client(settings).Ask().text, "direct");

  settings.proxy = proxy.url();
  EXPECT_EQ(Client(settings).Ask().text, "direct");
}

// The mock is the proxy, so the name is never looked up.
TEST(TransportTest, AnyOtherAddressGoesThroughTheProxy) {
  const MockServer proxy({ChatResponse("proxy")});
  TargetSettings settings = ChatAt("http://model.invalid/v1");
  settings.proxy = proxy.url();

  EXPECT_EQ(Client(settings).Ask().text, "proxy");
  EXPECT_EQ(proxy.requests().at(0).target,
            "http://model.invalid/v1/chat/completions");
}

TEST(TransportTest, SendsTheUserAndPasswordOfAUrl) {
  const MockServer server({ChatResponse("Hi")});

  Client(HttpAt(server.url().insert(7, "me:p%40ss@"))).Ask();

  EXPECT_EQ(server.requests().at(0).Header("authorization"),
            "Basic bWU6cEBzcw==");
}

}  // namespace
}  // namespace vectorguard
