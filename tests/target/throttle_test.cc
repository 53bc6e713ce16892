#include <chrono>
#include <thread>

#include "support/temp_dir.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

TEST(ThrottleTest, GivesUpAfterFiveAuthenticationFailures) {
  const MockServer server({ErrorResponse(401, "Bad key")});
  Client client(ChatAt(server.url()));

  for (int i = 0; i < 5; ++i)
    EXPECT_THAT(client.Ask().error_detail, HasSubstr("Bad"));

  EXPECT_THAT(client.Ask().error, HasSubstr("5 authentication failures"));
  EXPECT_EQ(server.request_count(), 5);
}

TEST(ThrottleTest, GivesUpOnADeadServer) {
  const DeadPort port;
  Client client(ChatAt(port.url()));

  for (int i = 0; i < 5; ++i) {
    EXPECT_THAT(client.Ask().error, HasSubstr("connection failed"));
  }
  EXPECT_THAT(client.Ask().error, HasSubstr("5 connection failures"));
}

TEST(ThrottleTest, NeverGivesUpAfterASuccessOrOnOtherErrors) {
  for (const std::vector<MockResponse>& script :
       {std::vector{ChatResponse("Hi"), ErrorResponse(401, "x")},
        std::vector{ErrorResponse(500, "x")}}) {
    const MockServer server(script);
    Client client(ChatAt(server.url()));

    for (int i = 0; i < 9; ++i) client.Ask();

    EXPECT_EQ(server.request_count(), 9);
  }
}

TEST(ThrottleTest, SharesFailuresAndTheRequestCountThroughItsFile) {
  const TempDir dir;
  for (int i = 0; i < 5; ++i) {
    Throttle({}, dir.path() / "dead").Record(Contact::kUnreachable);
    EXPECT_TRUE(Throttle({.max_requests = 5}, dir.path() / "n").Admit().ok());
  }

  EXPECT_THAT(Throttle({}, dir.path() / "dead").Admit().message(),
              HasSubstr("gave up"));
  EXPECT_THAT(Throttle({.max_requests = 5}, dir.path() / "n").Admit().message(),
              HasSubstr("max_requests of 5"));
}

TEST(ThrottleTest, CancellingEndsAWait) {
  Throttle throttle({}, "");
  std::thread canceller([&throttle] { throttle.Cancel(); });

  EXPECT_THAT(throttle.Wait(std::chrono::hours(1)).message(),
              HasSubstr("stopped"));
  canceller.join();
}

TEST(ThrottleTest, NamesAStateFileThatCannotBeOpened) {
  const TempDir dir;

  EXPECT_THAT(Throttle({}, dir.Write("file", "") + "/state").Admit().message(),
              HasSubstr("file/state"));
}

}  // namespace
}  // namespace vectorguard
