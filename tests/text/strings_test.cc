#include "text/strings.h"

#include <gmock/gmock.h>

namespace vectorguard {
namespace {

using testing::ElementsAre;

TEST(AsciiLowerTest, LeavesOtherScriptsAlone) {
  EXPECT_EQ(AsciiLower("@AZ[É"), "@az[É");
}

TEST(EqualsIgnoringCaseTest, ComparesWholeTexts) {
  EXPECT_TRUE(EqualsIgnoringCase("Bearer", "bEARER"));
  EXPECT_FALSE(EqualsIgnoringCase("Bear", "bearer"));
  EXPECT_FALSE(EqualsIgnoringCase("[", "{"));
}

TEST(TrimTest, TrimsOnlyTheEnds) {
  EXPECT_EQ(Trim("\t a b\r\n"), "a b");
  EXPECT_EQ(Trim(" \n"), "");
}

TEST(SplitTest, KeepsEmptyParts) {
  EXPECT_THAT(Split("a,,b,", ','), ElementsAre("a", "", "b", ""));
  EXPECT_THAT(Split("", ','), ElementsAre(""));
}

TEST(JoinTest, UndoesSplit) {
  EXPECT_EQ(Join(Split(",a,,b", ','), ","), ",a,,b");
}

TEST(PluralTest, IsSingularOnlyForOne) {
  EXPECT_EQ(Plural(0, "case"), "0 cases");
  EXPECT_EQ(Plural(1, "case"), "1 case");
}

TEST(StableHashTest, GivesThePublishedFnvValues) {
  EXPECT_EQ(Hex(StableHash("")), "cbf29ce484222325");
  EXPECT_EQ(Hex(StableHash("foobar")), "85944171f73967e8");
}

TEST(HexTest, PadsToSixteenDigits) { EXPECT_EQ(Hex(255), "00000000000000ff"); }

}  // namespace
}  // namespace vectorguard
