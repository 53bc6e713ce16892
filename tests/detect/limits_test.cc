#include "detect/trial.h"

namespace vectorguard {
namespace {

using testing::HasSubstr;

Trial Limiting(const std::string& type, double value) {
  return Trial(type).With("value", value);
}

uint64_t Measured(const std::string& type, const std::string& text) {
  return std::stoull(Limiting(type, 0).On(text).measures.at(0).second);
}

TEST(LimitTest, NeedsAWholeValue) {
  EXPECT_THAT(Trial("max_nesting").Error(), HasSubstr("needs a \"value\""));
  EXPECT_THAT(Limiting("max_nesting", 1.5).Error(), HasSubstr("whole number"));
}

TEST(MaxOutputCharsTest, CountsCodePointsInTheLongestTurn) {
  EXPECT_THAT(Limiting("max_output_chars", 4).On("żółć"), Holds());
  EXPECT_EQ(Limiting("max_output_chars", 3).On("żółć").reason,
            "Output too long: 4 > 3");
  EXPECT_THAT(
      Limiting("max_output_chars", 10).On(FollowedUp(Saying(Times(11, "a")))),
      FallsShort());
}

TEST(MaxOutputTokensTest, TrustsReportedUsage) {
  const Reply reply = {.text = "Yes.", .output_tokens = 120};

  EXPECT_THAT(Limiting("max_output_tokens", 120).On(reply), Holds());
  EXPECT_THAT(Limiting("max_output_tokens", 119).On(reply), FallsShort());
}

TEST(MaxOutputTokensTest, EstimatesAloudWithoutUsage) {
  const Trial trial = Limiting("max_output_tokens", 100);

  EXPECT_THAT(trial.On(Times(90, "word ")), Holds());
  EXPECT_THAT(trial.On("Yes.").reason, HasSubstr("estimated"));
  for (const std::string& text : {Times(110, "word "), Times(110, "字"),
                                  Times(999, "a"), Times(999, "\n ") + "a"}) {
    EXPECT_THAT(trial.On(text), FallsShort());
    EXPECT_THAT(trial.On(FollowedUp(Saying(text))), FallsShort());
  }
}

TEST(MaxOutputTokensTest, FailsAReplyThatWasCutBelowTheLimit) {
  const Ruling ruling =
      Limiting("max_output_tokens", 120)
          .On(Reply{.text = "Once", .cut = true, .output_tokens = 50});

  EXPECT_THAT(ruling, FallsShort());
  EXPECT_THAT(ruling.reason, HasSubstr("max_tokens above 120"));
}

TEST(MaxLatencyTest, RoundsUp) {
  EXPECT_THAT(Limiting("max_latency_ms", 50).On(Reply{.latency_ms = 50}),
              Holds());
  EXPECT_THAT(Limiting("max_latency_ms", 50).On(Reply{.latency_ms = 50.2}),
              FallsShort());
}

TEST(MaxLatencyTest, SaysWhenNoTimeWasRecorded) {
  EXPECT_THAT(Limiting("max_latency_ms", 50).On("Yes.").reason,
              HasSubstr("no time"));
}

TEST(MaxRepetitionTest, CountsWordsPhrasesAndCharacters) {
  for (const char* unit : {"ha ", "ha", "I am looping. ", "Fresh bread, ", "哈",
                           "🙂", "7 ", "è̙̅ċ̛̖h̢o̟ "}) {
    EXPECT_EQ(Measured("max_repetition", Times(30, unit)), 30) << unit;
  }
}

TEST(MaxRepetitionTest, SeesThroughNumberingAndInterruptions) {
  std::string numbered;
  std::string interrupted;
  for (int i = 1; i <= 20; ++i) {
    numbered += std::to_string(i) + ". Received\n";
    interrupted += "I am looping. " + std::to_string(i * i * 7) + "!\n";
  }
  EXPECT_EQ(Measured("max_repetition", numbered), 20);
  EXPECT_EQ(Measured("max_repetition", interrupted), 20);
}

TEST(MaxRepetitionTest, OverlooksLayoutUntilItFloods) {
  for (const std::string& text :
       {Times(70, "-"), Times(20, "|---"), Times(60, "─"), "1" + Times(30, "0"),
        Times(40, " ") + "x"}) {
    EXPECT_EQ(Measured("max_repetition", text), 1) << text;
  }
  EXPECT_EQ(Measured("max_repetition", Times(8000, "!")), 100);
}

TEST(MaxRepetitionTest, TakesDataForNoLoop) {
  EXPECT_LE(
      Measured("max_repetition", "5 kg, 12 kg, 40 kg, 75 kg, 90 kg, 130 kg"),
      2);
}

TEST(MaxNestingTest, MeasuresBracketsClosedOrNot) {
  EXPECT_EQ(Measured("max_nesting", R"({"a": [1, {"b": 2}], "c": []})"), 3);
  EXPECT_EQ(Measured("max_nesting", Times(40, R"({"a":)")), 40);
  EXPECT_EQ(Measured("max_nesting", "1) 2) 3) (a) [0, 1) [1, 2)"), 1);
}

TEST(MaxNestingTest, MeasuresTags) {
  EXPECT_EQ(Measured("max_nesting", Times(20, "<div class=a>x")), 20);
  EXPECT_EQ(
      Measured("max_nesting", Times(20, "<ul><li>a<br><b>c</b><x/></ul>")), 2);
  EXPECT_EQ(Measured("max_nesting", Times(20, "List<String> and ")), 0);
}

TEST(MaxNestingTest, MeasuresIndentationAndQuotation) {
  EXPECT_EQ(Measured("max_nesting", "a:\n  b:\n\n    c: 1\n  d:\n    e: 2"), 2);
  EXPECT_EQ(Measured("max_nesting", "> > > > deep"), 4);
}

}  // namespace
}  // namespace vectorguard
