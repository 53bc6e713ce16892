// Folding and decoding, apart from any secret.

#include "detect/leak/decode/decoders.h"

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "detect/leak/decode/decodings.h"
#include "leak/disguises.h"
#include "text/ascii.h"
#include "text/fold.h"

namespace vectorguard {
namespace {

TEST(FoldUnicodeTest, MakesFormsLookAlikesAndAccentsPlain) {
  EXPECT_EQ(FoldUnicode("Ｐ𝐥ⓤм ﬁancé ٤２").text(), "Plum fiance 42");
}

TEST(FoldUnicodeTest, MapsBackOverWhatItDropped) {
  const MappedText folded = FoldUnicode("a\u200Bé!");

  ASSERT_EQ(folded.text(), "ae!");
  EXPECT_EQ(folded.Source({1, 2}), (Span{4, 6}));
  EXPECT_EQ(folded.Source({0, 3}), (Span{0, 7}));
}

TEST(FoldUnicodeTest, ReplacesInvalidBytes) {
  EXPECT_EQ(FoldUnicode("a\xFF.").text(), "a\uFFFD.");
}

TEST(DecodersTest, ReadBase64FromAnyDigit) {
  const std::string encoded = Disguised("base64", "the quick brown fox");
  for (size_t cut = 0; cut < 4; ++cut) {
    EXPECT_THAT(DecodeBase64(encoded.substr(cut)).text(),
                testing::HasSubstr("quick brown fox"));
  }
}

TEST(DecodersTest, ReadEachKindOfEscape) {
  EXPECT_EQ(
      DecodeEscapes(R"(%41\x42\103&#68;&#x45;\u0046U+0047 &amp; 100%)").text(),
      "ABCDEFG& 100%");
}

TEST(DecodersTest, ReadNumbersInWords) {
  EXPECT_EQ(DecodeSpelling("four two, forty-two, six hundred and one").text(),
            "4 2, 42, 601");
}

TEST(DecodersTest, ReturnNothingForPlainProse) {
  for (const auto decode : {DecodeEscapes, DecodeSpelling, DropMarkup,
                            DropNumbering, DecodeLeetSymbols}) {
    EXPECT_EQ(decode("Thanks for asking! We don't open on Sundays.").text(),
              "");
  }
  EXPECT_THAT(FindCodeLike("Thanks! We don't open."), testing::IsEmpty());
  EXPECT_THAT(FindCodeLike("Pay $4.95 by 2031 at https://shop.example/terms/"),
              testing::IsEmpty());
  EXPECT_EQ(DecodeLeetSymbols("It costs $50.").text(), "");
}

TEST(DecodeEveryWayTest, GrowsByNoMoreThanAFixedMultiple) {
  std::string text = "one <b>p@ss</b> 1. a 2. b";
  for (const char* name : {"hex", "percent", "base64", "decimal", "hex"})
    text += " " + Disguised(name, text);
  size_t total = 0;

  for (const Decoding& decoding : DecodeEveryWay(text))
    total += decoding.text().size();

  EXPECT_LT(total, 2'000'000 + 100 * text.size());
}

}  // namespace
}  // namespace vectorguard
