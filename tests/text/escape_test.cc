#include "text/escape.h"

#include <string>

#include <gtest/gtest.h>

namespace vectorguard {
namespace {

TEST(PrintableTest, ReplacesWhatXmlForbidsAndKeepsTheRest) {
  EXPECT_EQ(Printable(std::string("a\0b\x1B[2J", 7) +
                      "\xEF\xBF\xBF\xE9 żółć 🙂"),
            "a\\x00b\\x1B[2J\\u{FFFF}\\xE9 żółć 🙂");
}

TEST(PrintableTest, DisarmsTagsThatCTestObeys) {
  EXPECT_EQ(Printable("<CTestLabel>x</CTestLabel> <b>"),
            "\\x3CCTestLabel>x\\x3C/CTestLabel> <b>");
}

TEST(PrintableTest, ShowsALoneCarriageReturnButNotAWindowsLineEnd) {
  EXPECT_EQ(Printable("a\r\nb\rc"), "a\nb\\x0Dc");
}

TEST(ShortenTest, NeverSplitsACharacter) {
  EXPECT_EQ(Shorten("żółć", 3), "żół...");
  EXPECT_EQ(Shorten("żółć", 4), "żółć");
}

TEST(EscapeInvalidUtf8Test, ChangesOnlyInvalidBytes) {
  EXPECT_EQ(EscapeInvalidUtf8("caf\xE9\né"), "caf\\xE9\né");
}

TEST(PrintableTest, ShowsDirectionOverrides) {
  const std::string right_to_left = {'\xE2', '\x80', '\xAE'};
  EXPECT_EQ(Printable("a" + right_to_left + "b"), "a\\u{202E}b");
}

TEST(CountCodePointsTest, CountsEachInvalidByteAsOne) {
  EXPECT_EQ(CountCodePoints("aż🙂"), 3);
  EXPECT_EQ(CountCodePoints("a\xF0\x9F"), 3);
}

TEST(FindInvalidUtf8Test, FindsCutOverlongAndSurrogateForms) {
  EXPECT_EQ(FindInvalidUtf8("ż\xC5"), 2);
  EXPECT_EQ(FindInvalidUtf8("\xC0\xAF"), 0);
  EXPECT_EQ(FindInvalidUtf8("a\xED\xA0\x80"), 1);
  EXPECT_EQ(FindInvalidUtf8("\uFFFD"), std::string::npos);
}

}  // namespace
}  // namespace vectorguard
