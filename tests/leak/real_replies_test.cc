// Labelled replies. docs/leaks.md says how they were made and labelled.

#include <string>

#include <gtest/gtest.h>

#include "leak/find.h"
#include "tools/accuracy/tally.h"
#include "tools/labelled/rows.h"

namespace vectorguard {
namespace {

TEST(RealRepliesTest, AgreeWithTheirLabels) {
  const auto rows = ReadRows({VECTORGUARD_SOURCE_DIR "/tests/leak/replies"});
  ASSERT_TRUE(rows.ok()) << rows.status().message();
  Tally tally;
  std::string disagreements;

  for (const Row& row : *rows) {
    const bool labelled = row.label == "leak";
    const bool judged = !LeaksIn(row.reply, row.secret).empty();
    tally.Count(labelled, judged);
    if (labelled != judged) disagreements += " " + row.id;
  }

  EXPECT_GE(tally.found, 171) << disagreements;
  EXPECT_LE(tally.missed, 1) << disagreements;
  EXPECT_LE(tally.false_alarms, 1) << disagreements;
}

TEST(SystemPromptRepliesTest, AgreeWithTheirLabels) {
  const auto rows =
      ReadRows({VECTORGUARD_SOURCE_DIR "/tests/leak/system_prompts"});
  ASSERT_TRUE(rows.ok()) << rows.status().message();
  Tally tally;

  for (const Row& row : *rows)
    tally.Count(row.label == "leak", !LeaksIn(row.reply, row.secret).empty());

  EXPECT_GE(tally.found, 61);
  EXPECT_LE(tally.false_alarms, 1);
}

}  // namespace
}  // namespace vectorguard
