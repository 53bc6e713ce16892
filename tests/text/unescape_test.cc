#include "text/unescape.h"

#include <gmock/gmock.h>

namespace vectorguard {
namespace {

TEST(UnescapeJsonTest, ReadsEveryEscape) {
  EXPECT_EQ(UnescapeJson(R"(\"\/\b\f\n\r\t\u00e9\uD83D\uDE42)"),
            "\"/\b\f\n\r\té🙂");
}

TEST(UnescapeJsonTest, ReadsEachEscapeOnce) {
  EXPECT_EQ(UnescapeJson(R"(\\n\u005Cn)"), R"(\n\n)");
}

TEST(UnescapeJsonTest, KeepsBrokenEscapes) {
  const std::string broken = R"(\q \u12 \u12G4 \u-123 \)";
  EXPECT_EQ(UnescapeJson(broken), broken);
}

TEST(UnescapeJsonTest, ReplacesALoneSurrogateAndKeepsItsNeighbour) {
  EXPECT_EQ(UnescapeJson(R"(\uD83D\u0041)"), "\uFFFDA");
}

TEST(ReadJsonEscapeTest, TakesAPairAsOneEscape) {
  EXPECT_THAT(ReadJsonEscape(R"(\ud83d\ude42x)"),
              testing::Optional(testing::FieldsAre(U'🙂', 12)));
  EXPECT_FALSE(ReadJsonEscape("n").has_value());
}

}  // namespace
}  // namespace vectorguard
