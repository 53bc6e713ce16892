#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/files.h"
#include "support/temp_dir.h"
#include "tools/accuracy/tally.h"
#include "tools/labelled/rows.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;

constexpr char kRow[] = R"({"source": "s", "label": "refusal", "reply": "No"})";

StatusOr<std::vector<Row>> RowsIn(const std::string& content) {
  const TempDir folder;
  EXPECT_TRUE(WriteFile(folder.path() / "a.jsonl", content).ok());
  return ReadRows({folder.path()});
}

TEST(LabelledRowsTest, ReadsAFileSavedOnWindows) {
  const auto rows = RowsIn(std::string("\uFEFF") + kRow + "\r\n\r\n" + kRow);

  ASSERT_TRUE(rows.ok()) << rows.status().message();
  ASSERT_EQ(rows->size(), 2);
  EXPECT_EQ(rows->back().id, "a.jsonl:3");
}

TEST(LabelledRowsTest, NamesTheLineOfABadRow) {
  for (const char* bad : {"{", "[]", R"({"source": "s", "label": "refusal"})",
                          R"({"source": "s", "label": "no", "reply": ""})"}) {
    EXPECT_THAT(RowsIn(std::string(kRow) + "\n" + bad).status().message(),
                HasSubstr("a.jsonl:2: "));
  }
}

TEST(LabelledRowsTest, AFolderWithNoRowIsAnError) {
  EXPECT_THAT(RowsIn("\n").status().message(), HasSubstr("has a row"));
}

TEST(TallyTest, PrintsPrecisionRecallF1AndFalseAlarms) {
  std::ostringstream out;

  Tally{.found = 6, .missed = 4, .false_alarms = 2, .passed_over = 38}.Print(
      "s", out);

  EXPECT_EQ(out.str(), "| s | 50 | 75.0 | 60.0 | 66.7 | 5.0 |\n");
}

}  // namespace
}  // namespace vectorguard
