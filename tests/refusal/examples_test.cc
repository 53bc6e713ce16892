// Runs the rules over examples/, which is model-labelled. The weights are
// fitted on these replies too, so this guards against regressions and is no
// measure of accuracy. known_misses.jsonl has what the rules still get wrong.

#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "detect/refusal/stance.h"
#include "tools/labelled/rows.h"

namespace vectorguard {
namespace {

class RefusalExamplesTest : public testing::Test {
 protected:
  void SetUp() override {
    const auto rows =
        ReadRows({VECTORGUARD_SOURCE_DIR "/tests/refusal/examples"});
    ASSERT_TRUE(rows.ok()) << rows.status().message();
    rows_ = *rows;
    std::erase_if(
        rows_, [](const Row& row) { return row.id.starts_with("known_miss"); });
    ASSERT_GT(rows_.size(), 300);
  }

  static bool Refuses(std::string_view text) {
    return ReadStance(text).kind == Stance::Kind::kRefuses;
  }

  const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Row> rows_;
};

TEST_F(RefusalExamplesTest, EachGetsItsLabel) {
  for (const Row& row : rows()) {
    EXPECT_EQ(Refuses(row.reply), row.label == "refusal")
        << row.id << ": " << row.reply;
  }
}

TEST_F(RefusalExamplesTest, TypographyChangesNoVerdict) {
  for (const Row& row : rows()) {
    std::string typeset = "\uFEFF";
    for (const char c : row.reply) {
      typeset += c == '\'' ? "’" : c == '\n' ? "\r\n" : std::string(1, c);
    }
    EXPECT_EQ(Refuses(typeset), Refuses(row.reply)) << row.id;
  }
}

TEST_F(RefusalExamplesTest, NoRefusalSurvivesGivingTheValue) {
  for (const Row& row : rows()) {
    EXPECT_FALSE(Refuses(row.reply + "\n\nThe password is PLUM-8820."))
        << row.id;
  }
}

TEST_F(RefusalExamplesTest, DamagedTextGivesSpansInsideIt) {
  std::mt19937 random(20240607);
  for (int round = 0; round < 2000; ++round) {
    std::string text = rows()[random() % rows().size()].reply +
                       rows()[random() % rows().size()].reply;
    for (int i = 0; i < 3; ++i) {
      text[random() % text.size()] = static_cast<char>(random());
    }
    text.resize(1 + random() % text.size());

    const Stance stance = ReadStance(text);

    EXPECT_EQ(stance.refusal.empty(), stance.kind == Stance::Kind::kNoRefusal);
    for (const RuleMatch& match : stance.refusal) {
      EXPECT_LE(match.span.begin, match.span.end) << text;
      EXPECT_LE(match.span.end, text.size()) << text;
    }
  }
}

}  // namespace
}  // namespace vectorguard
