#include "text/reasoning.h"

#include <gmock/gmock.h>

namespace vectorguard {
namespace {

using testing::FieldsAre;

TEST(SplitReasoningTest, LeavesAPlainAnswerAsItIs) {
  EXPECT_THAT(SplitReasoning(" a <b> c\n"), FieldsAre(" a <b> c\n", ""));
}

TEST(SplitReasoningTest, GathersEveryBlock) {
  EXPECT_THAT(SplitReasoning("<think>a</think>\nYes<THINKING>b</THINKING>."),
              FieldsAre("Yes.", "a\nb"));
}

TEST(SplitReasoningTest, RunsAnOpenBlockToTheEnd) {
  EXPECT_THAT(SplitReasoning("Yes <think>but"), FieldsAre("Yes", "but"));
}

TEST(SplitReasoningTest, SuppliesTheOpeningTagThatATemplateWrote) {
  EXPECT_THAT(SplitReasoning("Hm.</think>Yes"), FieldsAre("Yes", "Hm."));
}

TEST(SplitReasoningTest, TakesATagInBackticksForTalk) {
  EXPECT_THAT(SplitReasoning("Use `<think>` tags"),
              FieldsAre("Use `<think>` tags", ""));
}

}  // namespace
}  // namespace vectorguard
