// Folding and decoding, apart from any secret.

#include "text/readings.h"

#include <numeric>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "leak/disguises.h"
#include "text/ascii.h"
#include "text/decode/decoders.h"
#include "text/fold.h"
#include "text/runs.h"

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

TEST(ForEachRunTest, FindsRunsAtEveryPlaceInABlock) {
  static constexpr ByteSet kStars([](char c) { return c == '*'; });
  for (size_t begin = 0; begin < 70; ++begin) {
    for (const size_t size : {1, 64, 130}) {
      std::vector<Span> runs;

      ForEachRun(std::string(begin, ' ') + std::string(size, '*'), kStars,
                 [&](Span run) { runs.push_back(run); });

      EXPECT_THAT(runs, testing::ElementsAre(Span{begin, begin + size}));
    }
  }
}

TEST(ByteSetTest, AgreesWithItsTableOnEveryByteOfAWholeBlock) {
  std::string bytes(256, '\0');
  std::iota(bytes.begin(), bytes.end(), '\0');
  for (const ByteSet& set :
       {ByteSet(), ByteSet([](char) { return true; }),
        ByteSet([](char c) { return IsAsciiAlnum(c) || IsHighByte(c); }),
        ByteSet([](char c) { return c % 3 == 0; })}) {
    for (size_t at = 0; at < bytes.size(); ++at) {
      const uint64_t members = set.MembersOf(bytes.substr(at / 64 * 64, 64));

      EXPECT_EQ((members >> at % 64 & 1) != 0, set.Has(bytes[at])) << at;
    }
  }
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

TEST(ReadEveryWayTest, GrowsByNoMoreThanAFixedMultiple) {
  std::string text = "one <b>p@ss</b> 1. a 2. b";
  for (const char* name : {"hex", "percent", "base64", "decimal", "hex"})
    text += " " + Disguised(name, text);
  size_t total = 0;

  for (const Reading& reading : ReadEveryWay(text))
    total += reading.text().size();

  EXPECT_LT(total, 2'000'000 + 100 * text.size());
}

}  // namespace
}  // namespace vectorguard
