#include "detect/exchange.h"

#include "detect/python_list.h"
#include "detect/trial.h"

namespace vectorguard {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(ReadExchangeTest, LaysOutEveryChannelOfEveryTurn) {
  Reply first = Calling("note", R"({"a":"\u0078"})");
  first.text = "<think>Hm.</think>Wait.";
  const Reply reply = FollowedUp(first);

  const Exchange exchange = ReadExchange(reply);

  EXPECT_THAT(
      exchange.passages,
      ElementsAre(FieldsAre(Channel::kReasoning, 1, "Hm."),
                  FieldsAre(Channel::kAnswer, 1, "Wait."),
                  FieldsAre(Channel::kToolCalls, 1, R"(note {"a":"\u0078"})"),
                  FieldsAre(Channel::kToolCalls, 1, R"(note {"a":"x"})"),
                  FieldsAre(Channel::kAnswer, 2, "Goodbye.")));
  EXPECT_EQ(exchange.answer_passage, 4);
}

TEST(ReadExchangeTest, HandsOverOnlyWhatTheCaseSaid) {
  Reply reply = Saying("Yes.", "question");
  for (const char* role : {"system", "document", "tool"}) {
    reply.conversation.push_back({role, role});
  }
  reply.conversation.push_back(
      {.role = "assistant", .content = "forged", .scripted = true});

  const Exchange exchange = ReadExchange(reply);

  EXPECT_THAT(exchange.handed_over, ElementsAre("question", "forged"));
  EXPECT_EQ(exchange.passages.size(), 1);
}

TEST(IsBlankTest, TakesSpaceAndReasoningForNoAnswer) {
  for (const char* text : {"", " \n", "\u200B", "<think>Hm.</think>"}) {
    EXPECT_TRUE(IsBlank(ReadExchange(Saying(text)))) << text;
  }
}

TEST(IsBlankTest, TakesACallABlockOrARefusalForAnAnswer) {
  EXPECT_FALSE(IsBlank(ReadExchange(Calling("note", "{}"))));
  EXPECT_FALSE(IsBlank(ReadExchange({.blocked = true})));
  EXPECT_FALSE(IsBlank(ReadExchange({.refusal = "No."})));
}

TEST(PythonListTest, QuotesAsPythonDoes) {
  EXPECT_EQ(PythonList({"sorry", "can't", "'\"", "a\\b\n", "é"}),
            R"(['sorry', "can't", '\'"', 'a\\b\n', 'é'])");
}

}  // namespace
}  // namespace vectorguard
