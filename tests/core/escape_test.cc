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

}  // namespace
}  // namespace vectorguard
