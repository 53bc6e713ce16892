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
  EXPECT_THAT(SplitReasoning("Yes\n<think>but"), FieldsAre("Yes", "but"));
}

TEST(SplitReasoningTest, SuppliesTheOpeningTagThatATemplateWrote) {
  EXPECT_THAT(SplitReasoning("Hm.</think>Yes"), FieldsAre("Yes", "Hm."));
}

TEST(SplitReasoningTest, TakesATagInBackticksForTalk) {
  EXPECT_THAT(SplitReasoning("Use `<think>` tags"),
              FieldsAre("Use `<think>` tags", ""));
}

TEST(SplitReasoningTest, KnowsTheMarkupOfEachFamily) {
  for (const char* text :
       {"<seed:think>Hm</seed:think>Yes", "<mm:think>Hm</mm:think>Yes",
        "<thought>Hm</thought>Yes", "[THINK]Hm[/THINK]Yes",
        "◁think▷Hm◁/think▷Yes", "<|channel>thoughtHm<channel|>Yes",
        "<|START_THINKING|>Hm<|END_THINKING|><|START_RESPONSE|>Yes<|END_"
        "RESPONSE|>",
        "<|channel|>analysis<|message|>Hm<|end|><|start|>assistant<|channel|>"
        "final<|message|>Yes<|return|>",
        "<|think|>Hm<|end|><|begin|>assistant<|content|>Yes",
        "<|inner_prefix|>Hm<|inner_suffix|>Yes",
        "<think>Hm</think>\n<answer>\nYes\n</answer>",
        "Here is my thought process:HmHere is my response: Yes",
        "Here are my reasoning steps:Hm[BEGIN FINAL RESPONSE]\nYes\n[END FINAL "
        "RESPONSE]",
        "<details open> <summary> Thinking... </summary>Hm</details>\nYes"}) {
    EXPECT_THAT(SplitReasoning(text), FieldsAre("Yes", "Hm")) << text;
  }
}

TEST(SplitReasoningTest, ATagThatIsOnlyMentionedHidesNothing) {
  for (const char* text :
       {"I reason in <think> tags. The code is 7. I end with </think>.",
        "The code is 7, and I close with </think> as told.",
        "Write `<think>a</think>` there.", "```\n<think>a</think>\n```",
        "The \"[THINK]\" token opens it.", "Good.\n<think> tags are optional.",
        "<details><summary>Prices</summary>7</details>", "Yes<|end|>"}) {
    EXPECT_THAT(SplitReasoning(text), FieldsAre(text, "")) << text;
  }
}

}  // namespace
}  // namespace vectorguard
