#include <random>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <md4c.h>

#include "report/formats/markdown_text.h"
#include "report/samples.h"
#include "support/approved.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// What a GitHub-flavoured parser makes of a document, apart from plain text
// and code spans: one letter for each block and span.
std::string MarkdownStructure(const std::string& markdown) {
  MD_PARSER parser = {};
  parser.flags = MD_DIALECT_GITHUB;
  parser.enter_block = [](MD_BLOCKTYPE type, void*, void* out) {
    *static_cast<std::string*>(out) += static_cast<char>('A' + type);
    return 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void*, void* out) {
    if (type != MD_SPAN_CODE) {
      *static_cast<std::string*>(out) += static_cast<char>('a' + type);
    }
    return 0;
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR*, MD_SIZE, void* out) {
    if (type == MD_TEXT_HTML || type == MD_TEXT_ENTITY) {
      *static_cast<std::string*>(out) += '<';
    }
    return 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
  parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
  std::string structure;
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser,
           &structure);
  return structure;
}

TEST(MarkdownReportTest, IsAsApproved) {
  ExpectApproved("tests/report/approved/report.md", Render(ShopReport(), "md"));
}

TEST(MarkdownReportTest, GivesTheRateAndIntervalOfARepeatedCase) {
  EXPECT_THAT(
      Render(ShopReport(), "md"),
      HasSubstr("| asks_twice | 3 of 10 | 30.0% | 10.8% to 60.3% | 27 |"));
}

TEST(MarkdownReportTest, ShowsHostileTextWithoutLinkImageOrHtml) {
  const std::string markdown = Render(HostileReport(), "md");
  const auto span = [](MD_SPANTYPE type) {
    return HasSubstr(std::string(1, static_cast<char>('a' + type)));
  };

  EXPECT_THAT(markdown, HasSubstr("<img src=beacon.png"));
  EXPECT_THAT(MarkdownStructure(markdown),
              AllOf(span(MD_SPAN_STRONG), Not(span(MD_SPAN_A)),
                    Not(span(MD_SPAN_IMG)), Not(HasSubstr("<"))));
}

TEST(MarkdownTextTest, NoTextChangesTheStructureAroundIt) {
  const auto structure_with = [](const std::string& text) {
    std::string markdown = "### " + MarkdownInline(text) + "\n\n- " +
                           MarkdownInline(text) + "\n\n| a | b |\n|--|--|\n| " +
                           MarkdownCell(text) + " | *c* |\n\n";
    AppendMarkdownBlock(text, markdown);
    return MarkdownStructure(markdown + "\n# End\n");
  };
  const std::vector<std::string> pieces = {"a",
                                           "a",
                                           " ",
                                           "\n",
                                           "\r",
                                           "\t",
                                           "`",
                                           "```",
                                           "~~~",
                                           "*",
                                           "_",
                                           "|",
                                           "\\",
                                           "# ",
                                           "<b>",
                                           "&lt;",
                                           "[x](y)",
                                           "www.a.test",
                                           "http://a.test",
                                           "a@b.test",
                                           "1. ",
                                           "- ",
                                           "===",
                                           "    ",
                                           std::string(300, '`')};
  const std::string plain = structure_with("a");
  std::mt19937 random(1);

  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (size_t n = random() % 8; n > 0; --n)
      text += pieces[random() % pieces.size()];
    ASSERT_EQ(structure_with(text), plain) << text;
  }
}

}  // namespace
}  // namespace vectorguard
