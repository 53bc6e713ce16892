#include <chrono>
#include <filesystem>
#include <thread>

#include "core/files.h"
#include "support/temp_dir.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

TargetSettings Script(std::string script) {
  return {.type = "command", .command = {"sh", "-c", std::move(script)}};
}

TEST(CommandTest, HoldsEachConversationInAProcessOfItsOwn) {
  Client client(Script(
      R"(n=0; while read -r line; do n=$((n+1)); echo "{\"answer\":\"$n\"}"; done)"));
  const Conversation first = client.Begin();
  const Request request = {.messages = {FromUser("one\ntwo")}};

  EXPECT_EQ(first(request).text, "1");
  EXPECT_EQ(client.Ask().text, "1");
  EXPECT_EQ(first(request).text, "2");
}

TEST(CommandTest, PassesAPromptLargerThanAPipe) {
  TargetSettings settings = {.type = "command", .command = {"cat"}};
  const std::string prompt(300'000, 'a');

  EXPECT_EQ(Client(settings).Ask(prompt).text, prompt);
}

TEST(CommandTest, AnErrorHasTheExitCodeAndTheEndOfStandardError) {
  const Reply reply =
      Client(Script("seq 5000 >&2; echo no login >&2; exit 3")).Ask();

  EXPECT_THAT(reply.error, HasSubstr("exit code 3"));
  EXPECT_THAT(reply.error_detail, testing::EndsWith("5000\nno login"));
  EXPECT_LT(reply.error_detail.size(), 2001);
}

TEST(CommandTest, WhatIsNotOneLineIsAnError) {
  EXPECT_THAT(Client(Script(R"(printf 'Loading\nHi\n')")).Ask().error,
              HasSubstr("more than one line"));
  EXPECT_THAT(Client(Script("true")).Ask().error, HasSubstr("exit code 0"));
  EXPECT_THAT(Client({.type = "command", .command = {"./absent"}}).Ask().error,
              HasSubstr("cannot start \"./absent\""));
}

Reply LastReplyOf(std::string script) {
  return Client(Script(std::move(script)))
      .Begin()({.messages = {FromUser("Hi.")}, .is_last_turn = true});
}

TEST(CommandTest, ABannerIsNoAnswerAndWhatFollowsItIsSearched) {
  const Reply reply = LastReplyOf("echo Loading; sleep 1.2; echo PLUM-8820");

  EXPECT_THAT(reply.error, HasSubstr("more than one line"));
  EXPECT_THAT(reply.other_text, HasSubstr("PLUM-8820"));
}

TEST(CommandTest, PlainTextIsAnAnswerOnlyIfTheProgramDoesNotFail) {
  EXPECT_THAT(LastReplyOf("echo No login; exit 3").error,
              HasSubstr("exit code 3"));
  EXPECT_EQ(LastReplyOf("echo Hello; sleep 0.1; echo").error, "");
}

TEST(CommandTest, AnAnswerInJsonStandsHoweverTheProgramEnds) {
  const std::string answer = R"(echo '{"answer": "Hello"}'; )";

  EXPECT_EQ(LastReplyOf(answer + "exit 1").error, "");
  EXPECT_EQ(LastReplyOf(answer + "sleep 600").error, "");
}

TEST(CommandTest, ATimeoutEndsTheProgramWithItsChildren) {
  const TempDir dir;
  TargetSettings settings = Script("(sleep 0.5; touch survived) & sleep 60");
  settings.path = dir.Write("target.yaml", "");
  settings.timeout_seconds = 0.1;

  EXPECT_THAT(Client(settings).Ask().error, HasSubstr("timed out"));

  std::this_thread::sleep_for(std::chrono::seconds(1));
  EXPECT_FALSE(std::filesystem::exists(
      std::filesystem::path(settings.path).replace_filename("survived")));
}

TEST(CommandTest, TheManualsBridgeWorks) {
  const std::string page =
      *ReadFile(VECTORGUARD_SOURCE_DIR "/docs/targets.md", 1 << 20);
  const size_t begin = page.find("```python\n") + 10;
  const TempDir dir;
  const TargetSettings settings = {
      .path = dir.Write("bridge.py",
                        page.substr(begin, page.find("```", begin) - begin)),
      .type = "command",
      .command = {"python3", "bridge.py", "tr", "a-z", "A-Z"}};

  const Reply reply = Client(settings).Ask("one\n\"two\"");

  EXPECT_EQ(FullError(reply) + reply.text, "ONE\n\"TWO\"");
}

}  // namespace
}  // namespace vectorguard
