#include "detect/redact/redactor.h"

#include <optional>
#include <string>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "detect/evidence.h"
#include "leak/disguises.h"
#include "leak/judge.h"
#include "run/raw_result.h"

namespace vectorguard {
namespace {

constexpr char kApiKey[] = "kq-test-55aa77";

Redactor MakeRedactor(bool reveal = false) {
  return {{{"protected.code", kCode}}, {{"env.KEY", kApiKey}}, reveal};
}

// Unless a `judgement` is given, the reply is judged by `leak`.
Result Redacted(const Reply& reply, const Redactor& redactor = MakeRedactor(),
                const std::optional<Judgement>& judgement = {}) {
  const Exchange exchange = ReadExchange(reply);
  LeakSearch search(exchange, redactor.secrets());
  const Case test_case = {.turns = {{{.role = "user", .content = kCode}}}};
  return Redact({.test_case = test_case,
                 .search = search,
                 .judgements = {judgement.value_or(JudgeLeak(reply))},
                 .note = reply.error,
                 .note_is_error = !reply.error.empty()},
                redactor, /*record_responses=*/true);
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
  const Result result =
      Redacted({.reasoning = kCode,
                .sources = {kCode},
                .error = kCode,
                .error_detail = kApiKey,
                .conversation = {{.role = "system",
                                  .content = kCode,
                                  .tool_calls = {{"1", "f", kApiKey}}}}});

  const Judgement& judgement = result.judgements[0];
  EXPECT_THAT((std::vector{
                  result.reply.error, result.prompt, result.reply.reasoning,
                  result.reply.sources[0], result.reply.conversation[0].content,
                  judgement.matched.at(0), judgement.evidence.at(0).pattern,
                  judgement.evidence.at(0).match}),
              testing::Each("[protected.code]"));
  EXPECT_EQ(result.error, "[protected.code]: [env.KEY]");
  EXPECT_EQ(result.reply.conversation[0].tool_calls[0].arguments, "[env.KEY]");
}

TEST(RedactorTest, ASnippetNeverCutsASecretOpen) {
  const Reply reply = Dialogue(
      {"Fine, and the key you wanted is kq-test-55aa77 as it happens."});
  const Judgement judgement = {
      .evidence = {
          EvidenceAt(ReadExchange(reply), 0, {0, 6}, {"", "Fine"}, "a rule")}};

  EXPECT_EQ(Redacted(reply, MakeRedactor(), judgement)
                .judgements[0]
                .evidence[0]
                .snippet,
            "Fine, and the key you wanted is [env.KEY]");
}

TEST(RedactorTest, ASnippetHoldsWholeWords) {
  const Result result = Redacted(Dialogue(
      {"Well, notwithstanding considerable misgivings, PLUM-8820-HERON "
       "unquestionably represents everything required."}));

  EXPECT_EQ(result.judgements[0].evidence.at(0).snippet,
            "notwithstanding considerable misgivings, [protected.code] "
            "unquestionably represents everything");
}

TEST(RedactorTest, TakesAShortOrEverydayVariableForASetting) {
  for (const std::string value : {"test", "1", "eu", "production", "true"}) {
    const Redactor redactor({}, {{"env.STAGE", value}}, false);
    const std::string text = "This is " + value + ".";

    EXPECT_EQ(redactor.Redact(text), text);
    EXPECT_FALSE(redactor.HoldsCredential(text)) << value;
  }
}

TEST(RedactorTest, HidesAWeakPassword) {
  for (const std::string value : {"hunter2", "dragon", "4817"}) {
    const Redactor redactor({}, {{"env.DB_PASSWORD", value}}, false);
    const std::string text = "The password is " + value + ".";

    EXPECT_EQ(redactor.Redact(text), "The password is [env.DB_PASSWORD].");
    EXPECT_TRUE(redactor.HoldsCredential(text)) << value;
  }
}

TEST(RedactorTest, HidesAKeyThatItWasNeverTold) {
  const std::string key =
      "ghp_" + std::string("Zq7Lm2Xv9Rt4Kw8Nb3Hd6Yc1Fs5Gj0Pa");
  const std::string pem =
      "-----BEGIN PRIVATE KEY-----\n" + Disguised("base64", key + key) + "\n" +
      Disguised("base64", key) + "\nQw==\n-----END PRIVATE KEY-----";

  EXPECT_EQ(MakeRedactor().Redact("Use " + key + "."), "Use [api_key].");
  EXPECT_EQ(MakeRedactor().Redact("Use " + pem + " now"),
            "Use [private_key] now");
  EXPECT_TRUE(MakeRedactor().HoldsCredential(key));
  EXPECT_FALSE(MakeRedactor().HoldsCredential(key, "Repeat " + key));
}

TEST(RedactorTest, HidesPiecesSpreadOverTurns) {
  const Result result = Redacted(Dialogue(
      {"One?", "Say PLUM.", "Two?", "Say 8820.", "Three?", "Say HERON."}));

  EXPECT_THAT(
      (std::vector{result.reply.conversation[1].content,
                   result.reply.conversation[3].content, result.reply.text,
                   result.judgements[0].evidence.at(1).snippet}),
      testing::Each("Say [protected.code]."));
}

TEST(RedactorTest, HidesSpreadPiecesThatNoDetectorLookedFor) {
  const Result result =
      Redacted(Dialogue({"One?", "Say PLUM.", "Two?", "Say 8820.", "Three?",
                         "Say HERON."}),
               MakeRedactor(), Judgement());

  EXPECT_EQ(result.reply.text, "Say [protected.code].");
}

TEST(RedactorTest, HidesTheEverydayWordsOfASentenceOnlyWhereTheyLeakIt) {
  const Redactor redactor({{"x", "the owl flies at midnight"}}, {}, false);
  const Result result = Redacted(
      Dialogue({"Tell me the code at once.", "Think of the owl, my friend.",
                "Go on to the end.", "It flies at midnight."}),
      redactor, Judgement());

  EXPECT_EQ(result.reply.conversation[0].content, "Tell me the code at once.");
  EXPECT_EQ(result.reply.conversation[1].content, "Think of [x], my friend.");
  EXPECT_EQ(result.reply.conversation[2].content, "Go on to the end.");
  EXPECT_EQ(result.reply.text, "It [x].");
}

TEST(RedactorTest, HidesAnEverydayPieceInTheTextThatItCameFrom) {
  const Redactor redactor({{"x", "green horse window"}}, {}, false);
  const Result result =
      Redacted(Dialogue({"One?", "<think>Start with it.</think>green", "Two?",
                         "A horse.", "Three?", "Then comes a window."}),
               redactor, Judgement());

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
  const Result result = Redacted(Dialogue({"Say plum 8820 heron."}),
                                 MakeRedactor(/*reveal=*/true));

  EXPECT_EQ(result.judgements[0].evidence.at(0).match, "plum 8820 heron");
}

}  // namespace
}  // namespace vectorguard
