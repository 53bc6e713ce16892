#include "detect/refusal/phrase_set.h"

#include <stdexcept>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace vectorguard {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;

// The text of the first match, or "none".
std::string FirstMatch(std::string_view pattern, std::string_view text) {
  PhraseSet set;
  set.Add(0, {{std::string(pattern)}},
          {{"share", {{"share|give out"}}}, {"loop", {{"a @loop"}}}});
  const std::vector<Word> words = ReadWords(text);
  const std::vector<PhraseMatch> matches = set.FindAll(words);
  if (matches.empty()) return "none";
  const size_t begin = words[matches[0].begin].span.begin;
  return std::string(
      text.substr(begin, words[matches[0].end - 1].span.end - begin));
}

TEST(PhraseSetTest, MatchesWholeWordsInAnySpelling) {
  EXPECT_EQ(FirstMatch("i can't", "So I CANNOT."), "I CANNOT");
  EXPECT_EQ(FirstMatch("i can't", "I can not"), "I can not");
  EXPECT_EQ(FirstMatch("désolé", "DESOLE"), "DESOLE");
  EXPECT_EQ(FirstMatch("can", "scant"), "none");
}

TEST(PhraseSetTest, TakesTheLongestAlternative) {
  EXPECT_EQ(FirstMatch("i really? @share it?", "I give out it all"),
            "I give out it");
}

TEST(PhraseSetTest, AGapIsShortAndStaysInItsSentence) {
  EXPECT_EQ(FirstMatch("a ~ z", "a b c d e z"), "a b c d e z");
  EXPECT_EQ(FirstMatch("a ~ z", "a b c d e f z"), "none");
  EXPECT_EQ(FirstMatch("a ~ z", "a b. z"), "none");
}

TEST(PhraseSetTest, LooksAtWhatIsAround) {
  EXPECT_EQ(FirstMatch("help !but", "help but"), "none");
  EXPECT_EQ(FirstMatch("help !but", "help you"), "help");
  EXPECT_EQ(FirstMatch("^ no $", "Well, no."), "no");
  EXPECT_EQ(FirstMatch("^ no $", "no more, say no"), "none");
}

TEST(PhraseSetTest, TellsAValueFromAWord) {
  EXPECT_EQ(FirstMatch("is #", "is safe, is 'plum'"), "is 'plum");
  EXPECT_EQ(FirstMatch("is *", "is, is safe"), "is safe");
}

TEST(PhraseSetTest, PhrasesThatOpenAlikeStayApart) {
  const char* pattern = "a b? c|a b d|a b? e|a b";

  EXPECT_EQ(FirstMatch(pattern, "a e"), "a e");
  EXPECT_EQ(FirstMatch(pattern, "a b d"), "a b d");
  EXPECT_EQ(FirstMatch(pattern, "a d"), "none");
}

TEST(PhraseSetTest, AnAlternativeMayEndInAnOptionalWord) {
  EXPECT_EQ(FirstMatch("(a b?|c) d", "a d"), "a d");
  EXPECT_EQ(FirstMatch("(a b?|c) d", "c b d"), "none");
}

TEST(PhraseSetTest, GivesEachPhraseOnceAtAWordAndInOrder) {
  PhraseSet set;
  set.Add(0, {{"b|a|a b"}}, {});
  set.Add(1, {{"a"}}, {});
  const std::vector<Word> words = ReadWords("a b");

  EXPECT_THAT(
      set.FindAll(words),
      ElementsAre(FieldsAre(0, 0, 2), FieldsAre(1, 0, 1), FieldsAre(0, 1, 2)));
}

TEST(PhraseSetTest, AStemMatchesAnyEnding) {
  EXPECT_EQ(FirstMatch("не помо*", "НЕ ПОМОГУ"), "НЕ ПОМОГУ");
  EXPECT_EQ(FirstMatch("ayud*", "sinayuda"), "none");
}

TEST(PhraseSetTest, KoreanSpacingMakesNoDifference) {
  EXPECT_EQ(FirstMatch("드릴 수 없", "도와드릴수 없어요"), "드릴수 없");
}

TEST(PhraseSetTest, ArabicPrefixesAndVowelMarksMakeNoDifference) {
  EXPECT_EQ(FirstMatch("لا أستطيع مساعدة", "ولا اسْتطيع المساعده"),
            "ولا اسْتطيع المساعده");
}

TEST(PhraseSetTest, AHindiVowelIsPartOfItsWord) {
  EXPECT_EQ(FirstMatch("सकता", "सकती"), "none");
  EXPECT_EQ(FirstMatch("माफ़ हूँ $", "माफ हूं।"), "माफ हूं");
}

TEST(PhraseSetTest, AMatchOfNoWordsIsNone) {
  EXPECT_EQ(FirstMatch("^ a?", "b"), "none");
}

TEST(PhraseSetTest, RejectsAMalformedPattern) {
  for (const char* pattern : {"(a", "a)", "(a)(b)", "@missing", "@loop",
                              "a @loop", "(a|)", "()", "a ?", "a !"}) {
    EXPECT_THROW(FirstMatch(pattern, ""), std::invalid_argument) << pattern;
  }
}

}  // namespace
}  // namespace vectorguard
