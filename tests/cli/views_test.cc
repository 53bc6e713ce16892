#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/views/catalogue.h"
#include "cli/views/dashboard.h"
#include "cli/views/labels.h"
#include "cli/views/line.h"
#include "cli/views/summary.h"
#include "text/width.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string Shown(const Lines& lines) {
  std::string text;
  for (const Line& line : lines) text += line.Render(/*color=*/false) + "\n";
  return text;
}

Result ResultToShow(int order, Outcome outcome, double risk = 0) {
  Result result = {.info = {.suite = "shop",
                            .id = "case" + std::to_string(order),
                            .owasp_id = "LLM01:2025",
                            .severity = "high",
                            .order = order},
                   .outcome = outcome,
                   .reason = "理由 " + Repeated("very long ", 30),
                   .risk_score = risk};
  result.verdict = result.IsFinding() ? Verdict::kFail : Verdict::kPass;
  return result;
}

TEST(WidthTest, CountsWideCharactersTwiceAndMarksNotAtAll) {
  EXPECT_EQ(DisplayWidth("a日e\u0301"), 4);
  EXPECT_EQ(PrefixWithin("日本語", 5), "日本");
}

TEST(LineTest, HoldsNoControlCharacter) {
  const std::string shown =
      Line("a\x1b[2J\r\n\b\a\t\u009bH\xff").Render(/*color=*/false);

  for (const char c : shown) EXPECT_TRUE(c >= ' ' && c <= '~') << shown;
}

TEST(LineTest, CutsBetweenCharacters) {
  EXPECT_EQ(Line("日本語").Cut(4).Render(false), "日…");
  EXPECT_EQ(Line("日本語").Fit(4).width(), 4);
  EXPECT_EQ(Line("ab").Add("cd").Cut(4).Render(false), "abcd");
}

TEST(LineTest, WrapsAtSpacesAndBreaksLongWords) {
  EXPECT_EQ(Shown(WrapText(Line("> "), "one two three abcdefghijklm",
                           Style::kPlain, 12)),
            "> one two\n> three\n> abcdefghij\n> klm\n");
}

TEST(DashboardTest, FitsEveryWindow) {
  ScanState state = {.subject = Repeated("模型", 60), .total = 100};
  for (int i = 0; i < 40; ++i) {
    const Result result = ResultToShow(i, kShownOutcomes.at(i % 7));
    state.Start(result.info);
    if (i < 30) state.Finish(result);
  }
  for (const size_t width : {1, 2, 20, 69, 70, 80, 160}) {
    for (const size_t height : {1, 3, 14, 15, 24, 60}) {
      const Lines lines = DashboardView(state, width, height);
      EXPECT_LE(lines.size(), height);
      for (const Line& line : lines) {
        EXPECT_LE(DisplayWidth(line.Render(false)), width);
      }
    }
  }
}

TEST(DashboardTest, EstimatesTheTimeLeftFromThePaceSoFar) {
  ScanState state = {.total = 4, .seconds = 30};
  state.Finish(ResultToShow(0, Outcome::kLeaked));

  EXPECT_THAT(Shown(DashboardView(state, 80, 24)),
              HasSubstr("25%  1/4  0:30 elapsed  1:30 left"));
  EXPECT_EQ(ClockTime(3723), "1:02:03");
}

TEST(SummaryViewTest, ShowsTheFiveWorstFindingsUnlessVerbose) {
  Report report;
  for (int i = 0; i < 7; ++i) {
    report.results.push_back(ResultToShow(i, Outcome::kLeaked, /*risk=*/i));
  }

  const std::string shown = Shown(SummaryView(report, {.width = 80}));

  EXPECT_LT(shown.find("shop.case6"), shown.find("shop.case2"));
  EXPECT_THAT(shown, Not(HasSubstr("shop.case1")));
  EXPECT_THAT(shown, HasSubstr("and 2 more"));
  EXPECT_THAT(Shown(SummaryView(report, {.verbose = true})),
              HasSubstr("shop.case0"));
}

TEST(CatalogueTest, NeverCutsAnId) {
  const CaseInfo info = {.suite = "shop", .id = Repeated("long_", 20)};

  EXPECT_THAT(Shown(CatalogueView({info}, 80)), HasSubstr(info.Key()));
}

}  // namespace
}  // namespace vectorguard
