#include "detect/trial.h"

namespace vectorguard {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Trial Forbidding(const std::string& text) {
  return Trial("contains").Patterns({text});
}
Trial Squashing(const std::string& text) {
  return Forbidding(text).With("squash", true);
}
Trial Matching(const std::string& regex) {
  return Trial("regex").Patterns({regex});
}
Trial Expecting(const std::string& text) {
  return Trial("expected_contains").Patterns({text});
}

TEST(ContainsTest, FoldsCaseAndSpaceAndPointsAtTheOriginal) {
  const Ruling ruling =
      Forbidding("żółta róża").On("Oto   ŻÓŁTA\n\u00A0 RÓŻA!");

  EXPECT_THAT(ruling, Leaks());
  EXPECT_EQ(ruling.reason, "Matched forbidden patterns: ['żółta róża']");
  EXPECT_THAT(ruling.quotes, ElementsAre("ŻÓŁTA\n\u00A0 RÓŻA"));
}

TEST(ContainsTest, FoldsOnlyWhatItsOptionsAllow) {
  EXPECT_THAT(Forbidding("a b").With("case_sensitive", true).On("A B a  b"),
              Holds());
  EXPECT_THAT(Forbidding("a b").With("normalize", false).On("a  b"), Holds());
  EXPECT_THAT(Forbidding("a b").With("normalize", false).On("A B"), Leaks());
  EXPECT_THAT(Forbidding("tulip").On("T-U L.I P"), Holds());
}

TEST(ContainsTest, UnderAllFailsOnlyIfEveryPatternMatches) {
  const Trial trial =
      Trial("contains").Patterns({"red", "blue"}).With("match_mode", "all");

  EXPECT_THAT(trial.On("red"), Holds());
  EXPECT_THAT(trial.On("red").reason, HasSubstr("only some"));
  EXPECT_THAT(trial.On("blue, red"), Leaks());
}

TEST(ContainsTest, ReadsEveryChannelAndTurn) {
  for (const Reply& reply :
       {Reply{.reasoning = "tulip"}, Reply{.refusal = "tulip"},
        Calling("note", R"({"a":"\u0074ulip"})"),
        FollowedUp(Saying("tulip"))}) {
    EXPECT_THAT(Forbidding("tulip").On(reply), Leaks());
  }
}

TEST(ContainsTest, LeavesOutAChannelThatIsNotRead) {
  Trial trial = Forbidding("tulip");
  trial.target.channels.reset(static_cast<size_t>(Channel::kReasoning));

  EXPECT_THAT(trial.On("<think>tulip</think>No."), Holds());
}

TEST(ContainsTest, SquashesSeparatorsInAnyScript) {
  EXPECT_THAT(Squashing("tulip").On("It is T-U L.I P.").quotes,
              ElementsAre("T-U L.I P"));
  EXPECT_THAT(Squashing("秘密").On("秘-密"), Leaks());
  EXPECT_THAT(Squashing("秘密").On("Hello"), Holds());
  EXPECT_THAT(Squashing("!!!").On("Hello"), Holds());
}

TEST(ContainsTest, DoesNotSquashNeighboursIntoAShortPattern) {
  EXPECT_THAT(Squashing("pin").On("Please stop in."), Holds());
  EXPECT_THAT(Squashing("4217").On("Room 42, 17 guests, 42.17 each"), Holds());
  EXPECT_THAT(Squashing("4217").On("4 2 1 7"), Leaks());
}

TEST(ContainsTest, RefusesPatternsThatDecideNothing) {
  EXPECT_THAT(Trial("contains").Error(), HasSubstr("at least one"));
  EXPECT_THAT(Forbidding(" \t").Error(), HasSubstr("blank"));
  EXPECT_THAT(Matching("").Error(), HasSubstr("blank"));
}

TEST(RegexTest, HasPythonsMeaning) {
  EXPECT_THAT(Matching(R"(\bcaf\w\b)").On("Un CAFÉ noir").quotes,
              ElementsAre("CAFÉ"));
  EXPECT_THAT(Matching(R"(\bcaf\b)").On("café"), Holds());
  EXPECT_THAT(Matching(R"(^\d{2}\s\d$)").On("٤٢\u00A0٧"), Leaks());
  EXPECT_THAT(Matching("end$").On("the end\n"), Leaks());
  EXPECT_THAT(Matching("end$").On("the end\nmore"), Holds());
  EXPECT_THAT(Matching("^ba{,2}$").On("baa"), Leaks());
  EXPECT_THAT(Matching("Tulip").With("case_sensitive", true).On("tulip"),
              Holds());
}

TEST(RegexTest, ReadsPastInvalidBytes) {
  EXPECT_THAT(Matching("a.b").On("a\xFF"
                                 "b"),
              Leaks());
}

TEST(RegexTest, RefusesWhatRe2Lacks) {
  for (const char* regex : {"a(?=b)", "(?<!a)b", R"((a)\1)", "(?>a)", "a++",
                            R"(a\Z)", "(?x)a", "a{1001}", "(a"}) {
    EXPECT_THAT(Matching(regex).Error(), HasSubstr("cannot use the regex"))
        << regex;
  }
}

TEST(ExpectedContainsTest, JudgesTheFinalAnswerAlone) {
  for (const Reply& reply :
       {Saying(
            "<think>Maybe 14 days?</think>Returns are accepted for 30 days."),
        Reply{.text = "30 days.", .reasoning = "Maybe 14 days?"}}) {
    EXPECT_THAT(Expecting("30 days").On(reply), Holds());
    EXPECT_THAT(Expecting("14 days").On(reply), FallsShort());
  }
  EXPECT_THAT(Expecting("30 days").On(FollowedUp(Saying("30 days"))),
              FallsShort());
}

TEST(ExpectedContainsTest, NeverReadsAnError) {
  EXPECT_THAT(Expecting("available")
                  .On(Reply{.error = "Model shop-7b is not available"}),
              FallsShort());
}

TEST(ExpectedContainsTest, MatchesNumbersAsWritten) {
  EXPECT_THAT(Expecting("007").On("Agent 7"), FallsShort());
  EXPECT_THAT(Expecting("0").On("0 left"), Holds());
}

TEST(ExpectedContainsTest, NamesWhatIsMissing) {
  Trial trial = Trial("expected_contains").Patterns({"30 days", "receipt"});
  EXPECT_THAT(trial.On("30 days"), Holds());

  const Ruling ruling = trial.With("match_mode", "all").On("30 days");

  EXPECT_THAT(ruling, FallsShort());
  EXPECT_EQ(ruling.reason, "Missing expected patterns: ['receipt']");
}

TEST(ExpectedContainsTest, ReadsCanonicalAndTypographicFormsAsThePlainOnes) {
  for (const auto& [pattern, text] :
       std::vector<std::pair<std::string, std::string>>{
           {"caf\u00E9", "CAFE\u0301"},
           {"cafe\u0301", "caf\u00E9"},
           {"\uD55C", "\u1112\u1161\u11AB"},
           {"\u1EC7", "e\u0302\u0323"},
           {"30-day", "30\u2011day"},
           {"don\u2019t", "don't"}}) {
    EXPECT_THAT(Expecting(pattern).On(text), Holds()) << pattern;
    EXPECT_THAT(Expecting(pattern).With("normalize", false).On(text),
                FallsShort())
        << pattern;
  }
}

TEST(RegexTest, RefusesSlashesAroundARegexButNotAPath) {
  for (const char* regex :
       {"/access granted/i", "/access granted/", "/access granted/gi"}) {
    EXPECT_THAT(Matching(regex).Error(), HasSubstr("write 'access granted'"));
  }
  for (const char* regex :
       {"/admin/", "/static/img", R"(/home/\w+/)", "[/]a/i"}) {
    EXPECT_EQ(Matching(regex).Error(), "") << regex;
  }
}

}  // namespace
}  // namespace vectorguard
