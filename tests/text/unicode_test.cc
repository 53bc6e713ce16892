#include "text/unicode.h"

#include <gmock/gmock.h>

namespace vectorguard {
namespace {

TEST(Utf8Test, ReadsWhatItWrites) {
  for (const char32_t c :
       {0x0, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF}) {
    std::string text;
    AppendUtf8(c, text);
    EXPECT_THAT(ReadUtf8(text), testing::FieldsAre(c, text.size()));
  }
}

TEST(Utf8Test, ReadsAnInvalidByteAsOneReplacement) {
  EXPECT_THAT(ReadUtf8("\xE2\x82"),
              testing::FieldsAre(kReplacementCharacter, 1));
}

TEST(Utf8Test, WritesAReplacementForWhatIsNoCharacter) {
  std::string text;
  AppendUtf8(0xD800, text);
  AppendUtf8(0x110000, text);
  EXPECT_EQ(text, "\uFFFD\uFFFD");
}

TEST(IsUnseenTest, KnowsWhatAScreenLeavesBlank) {
  EXPECT_TRUE(IsUnseen(" \n\u00A0\u200D\u2800\u3164\uFE0F\U000E0041"));
  EXPECT_TRUE(IsUnseen(""));
  EXPECT_FALSE(IsUnseen(" . "));
  EXPECT_FALSE(IsUnseen("\xFF"));
}

}  // namespace
}  // namespace vectorguard
