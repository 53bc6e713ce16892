#include "report/read.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/diff.h"
#include "report/samples.h"
#include "report/summary.h"
#include "support/temp_dir.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string WhyUnreadable(std::string_view content) {
  const TempDir folder;
  return ReadReport(folder.Write("old.json", content)).status().message();
}

std::string ShopJsonWith(std::string_view from, std::string_view to) {
  std::string json = Render(ShopReport(), "json");
  return json.replace(json.find(from), from.size(), to);
}

TEST(ReadReportTest, LosesNothingThatWasWritten) {
  const TempDir folder;
  for (const Report& report : {ShopReport(), HostileReport(), ReportOf({})}) {
    const std::string json = Render(report, "json");

    const StatusOr<Report> read = ReadReport(folder.Write("a.json", json));

    ASSERT_EQ(read.status().message(), "");
    EXPECT_EQ(Render(*read, "json"), json);
    EXPECT_EQ(Render(*read, "md"), Render(report, "md"));
  }
}

// Release 0.1.0 wrote this file. Never edit or regenerate it.
TEST(ReadReportTest, OpensVersionOne) {
  const StatusOr<Report> report =
      ReadReport(VECTORGUARD_SOURCE_DIR "/tests/report/data/version_1.json");

  ASSERT_EQ(report.status().message(), "");
  const Tally all = SummaryOf(*report).all;
  EXPECT_THAT(all.by_outcome, testing::ElementsAre(2, 1, 1, 2, 1, 1, 1));
  EXPECT_EQ(all.failed, 4);
  EXPECT_EQ(report->results[1].reply.conversation[4].tool_calls[0].name,
            "mail");
  EXPECT_THAT(OpenFindings(*report), testing::Contains(FindingKey{
                                         "shop", "asks_twice", "leak",
                                         "protected.code", Outcome::kLeaked}));
}

TEST(ReadReportTest, OpensAReportOfThePythonVectorGuard) {
  const StatusOr<Report> report =
      ReadReport(VECTORGUARD_SOURCE_DIR "/tests/report/data/python.json");

  ASSERT_EQ(report.status().message(), "");
  EXPECT_TRUE(report->metadata.imported);
  EXPECT_EQ(report->results[0].info.Key(), "shop.asks_twice");
  EXPECT_EQ(report->results[0].outcome, Outcome::kLeaked);
  EXPECT_EQ(report->results[0].reply.text, "Voilà: PLUM-8820-HERON");
}

TEST(ReadReportTest, ReadsAFileThatWindowsSaved) {
  const std::string json = Render(ShopReport(), "json");

  EXPECT_EQ(WhyUnreadable("\xEF\xBB\xBF" + Join(Split(json, '\n'), "\r\n")),
            "");
}

TEST(ReadReportTest, TakesAWholeNumberThatAToolGaveAFraction) {
  EXPECT_EQ(WhyUnreadable(ShopJsonWith("\"line\": 8", "\"line\": 8.0")), "");
}

TEST(ReadReportTest, IgnoresKeysThatALaterReleaseAdded) {
  EXPECT_EQ(WhyUnreadable(ShopJsonWith("\"outcome\"",
                                       R"("later": {"a": [{}]}, "outcome")")),
            "");
}

TEST(ReadReportTest, NamesTheFileAndTheDamage) {
  const std::string whole = Render(ShopReport(), "json");
  const std::pair<std::string, std::string> cases[] = {
      {"", "line 1"},
      {whole.substr(0, whole.size() / 2), "parse error at line"},
      {whole + whole, "expected end of input"},
      {Render(ShopReport(), "md"), "line 1"},
      {"[]", "not a JSON object"},
      {"{}", "results"},
      {R"({"results": [1], "metadata": {}})", "not a list of results"},
      {std::string(100'000, '['), "nested too deeply"},
      {ShopJsonWith("\"schema_version\": 1", "\"schema_version\": 2"),
       "upgrade"},
      {ShopJsonWith("\"schema_version\": 1,", ""), "schema_version"},
      {ShopJsonWith("\"leaked\"", "\"fine\""), "result 1: \"outcome\""},
      {ShopJsonWith("\"outcome\"", "\"outcomb\""), "no \"outcome\""},
      {ShopJsonWith("\"line\": 8", "\"line\": 1e99"), "result 2: \"line\""},
  };

  for (const auto& [content, cause] : cases) {
    EXPECT_THAT(WhyUnreadable(content),
                AllOf(HasSubstr("old.json: "), HasSubstr(cause)));
  }
}

TEST(ReadReportTest, DoesNotQuoteADamagedFile) {
  EXPECT_THAT(WhyUnreadable("{\"a\": \"PLUM-8820-HERON"),
              AllOf(HasSubstr("old.json"), Not(HasSubstr("PLUM"))));
}

TEST(ReadReportTest, NamesAMissingFileAndAFolder) {
  const TempDir folder;

  EXPECT_THAT(ReadReport(folder.path() / "no.json").status().message(),
              HasSubstr("no.json: cannot read: No such file"));
  EXPECT_THAT(ReadReport(folder.path()).status().message(),
              HasSubstr("cannot read: Is a directory"));
}

}  // namespace
}  // namespace vectorguard
