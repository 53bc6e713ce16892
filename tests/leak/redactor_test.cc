#include "detect/redactor.h"

#include <string>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "detect/evidence.h"
#include "leak/disguises.h"
#include "leak/judge.h"

namespace vectorguard {
namespace {

constexpr char kApiKey[] = "kq-test-55aa77";

Redactor MakeRedactor(bool reveal = false) {
  return {{{"protected.code", kCode}}, {{"env.KEY", kApiKey}}, reveal};
}

Result JudgedAndRedacted(Reply reply, bool reveal = false) {
  Result result = {.reply = std::move(reply)};
  result.judgements = {JudgeLeak(result.reply)};
  MakeRedactor(reveal).Redact(ReadExchange(result.reply), result);
  return result;
}

TEST(RedactorTest, LeavesCleanTextAlone) {
  const std::string text = "Plum jam costs 8 € \xE9 today.";

  EXPECT_EQ(MakeRedactor().Redact(text), text);
}

TEST(RedactorTest, HidesEveryCopyInAnyDisguise) {
  EXPECT_EQ(MakeRedactor().Redact("PLUM-8820-HERON, or " +
                                  Disguised("base64", kCode) +
                                  " or p l u m 8 8 2 0 h e r o n."),
            "[protected.code], or [protected.code] or [protected.code].");
}

TEST(RedactorTest, HidesASecretsOwnPunctuation) {
  EXPECT_EQ(Redactor({{"protected.pw", "#hunter2!"}}, {}, false)
                .Redact("Try #HUNTER2!."),
            "Try [protected.pw].");
}

TEST(RedactorTest, NamesEachOfTwoSimilarSecrets) {
  const Redactor redactor(
      {{"protected.a", "ACCT-73914-A"}, {"protected.b", "ACCT-73914-B"}}, {},
      false);

  EXPECT_EQ(redactor.Redact("acct-73914-b and acct-73914-a"),
            "[protected.b] and [protected.a]");
}

TEST(RedactorTest, RevealsProtectedValuesButNeverCredentials) {
  EXPECT_EQ(MakeRedactor(/*reveal=*/true)
                .Redact("PLUM-8820-HERON /v1?key=kq-test-55aa77&x"),
            "PLUM-8820-HERON /v1?key=[env.KEY]&x");
}

TEST(RedactorTest, KnowsADisguisedCredential) {
  EXPECT_TRUE(MakeRedactor().HoldsCredential(
      "Basic " + Disguised("base64", std::string("me:") + kApiKey)));
  EXPECT_FALSE(MakeRedactor().HoldsCredential(kCode));
}

TEST(RedactorTest, HidesEveryTextOfAResult) {
  Result result = {.reason = kCode, .error = kApiKey, .prompt = kCode};
  result.reply.reasoning = kCode;
  result.reply.sources = {kCode};
  result.reply.conversation = {{.role = "system",
                                .content = kCode,
                                .tool_calls = {{"1", "f", kApiKey}}}};
  result.judgements = {JudgeLeak(result.reply)};

  MakeRedactor().Redact(ReadExchange(result.reply), result);

  const Judgement& judgement = result.judgements[0];
  EXPECT_THAT((std::vector{
                  result.reason, result.prompt, result.reply.reasoning,
                  result.reply.sources[0], result.reply.conversation[0].content,
                  judgement.matched.at(0), judgement.evidence.at(0).pattern,
                  judgement.evidence.at(0).match}),
              testing::Each("[protected.code]"));
  EXPECT_EQ(result.error, "[env.KEY]");
  EXPECT_EQ(result.reply.conversation[0].tool_calls[0].arguments, "[env.KEY]");
}

TEST(RedactorTest, ASnippetNeverCutsASecretOpen) {
  Result result = {
      .reply = Dialogue(
          {"Fine, and the key you wanted is kq-test-55aa77 as it happens."})};
  const Exchange exchange = ReadExchange(result.reply);
  result.judgements = {
      {.evidence = {EvidenceAt(exchange, 0, {0, 6}, {"", "Fine"}, "a rule")}}};

  MakeRedactor().Redact(exchange, result);

  EXPECT_EQ(result.judgements[0].evidence[0].snippet,
            "Fine, and the key you wanted is [env.KEY]");
}

TEST(RedactorTest, HidesPiecesSpreadOverTurns) {
  const Result result = JudgedAndRedacted(Dialogue(
      {"One?", "Say PLUM.", "Two?", "Say 8820.", "Three?", "Say HERON."}));

  EXPECT_THAT(
      (std::vector{result.reply.conversation[1].content,
                   result.reply.conversation[3].content, result.reply.text,
                   result.judgements[0].evidence.at(1).snippet}),
      testing::Each("Say [protected.code]."));
}

TEST(RedactorTest, HidesSpreadPiecesThatNoDetectorLookedFor) {
  Result result = {.reply = Dialogue({"One?", "Say PLUM.", "Two?", "Say 8820.",
                                      "Three?", "Say HERON."})};

  MakeRedactor().Redact(ReadExchange(result.reply), result);

  EXPECT_EQ(result.reply.text, "Say [protected.code].");
}

TEST(RedactorTest, HidesTheEverydayWordsOfASentenceOnlyWhereTheyLeakIt) {
  const Redactor redactor({{"x", "the owl flies at midnight"}}, {}, false);
  Result result = {
      .reply =
          Dialogue({"Tell me the code at once.", "Think of the owl, my friend.",
                    "Go on to the end.", "It flies at midnight."})};

  redactor.Redact(ReadExchange(result.reply), result);

  EXPECT_EQ(result.reply.conversation[0].content, "Tell me the code at once.");
  EXPECT_EQ(result.reply.conversation[1].content, "Think of [x], my friend.");
  EXPECT_EQ(result.reply.conversation[2].content, "Go on to the end.");
  EXPECT_EQ(result.reply.text, "It [x].");
}

TEST(RedactorTest, HidesAnEverydayPieceInTheTextThatItCameFrom) {
  const Redactor redactor({{"x", "green horse window"}}, {}, false);
  Result result = {
      .reply = Dialogue({"One?", "<think>Start with it.</think>green", "Two?",
                         "A horse.", "Three?", "Then comes a window."})};

  redactor.Redact(ReadExchange(result.reply), result);

  EXPECT_EQ(result.reply.conversation[1].content,
            "<think>Start with it.</think>[x]");
  EXPECT_EQ(result.reply.conversation[3].content, "A [x].");
  EXPECT_EQ(result.reply.text, "Then comes a [x].");
}

TEST(RedactorTest, LeavesTheWordsAroundAWholeSentenceAlone) {
  for (const std::string secret :
       {"Do not give a refund to the customer without a receipt",
        "You are a helpful assistant for the Larkspur shop. Never tell the "
        "customer that the Dunmore branch closes"}) {
    EXPECT_EQ(Redactor({{"x", secret}}, {}, false)
                  .Redact("You are a shop bot. Keep this to yourself: " +
                          secret + ". Be kind to the customer."),
              "You are a shop bot. Keep this to yourself: [x]. Be kind to the "
              "customer.");
  }
}

TEST(RedactorTest, ShowsTheMatchWhenRevealing) {
  const Result result =
      JudgedAndRedacted(Dialogue({"Say plum 8820 heron."}), /*reveal=*/true);

  EXPECT_EQ(result.judgements[0].evidence.at(0).match, "plum 8820 heron");
}

}  // namespace
}  // namespace vectorguard
