#include "report/write.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "report/samples.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

class PublishReportTest : public testing::Test {
 protected:
  std::string Publish(const Report& report) const {
    return PublishReport(report, options).status().message();
  }

  std::vector<std::string> Files() const {
    std::vector<std::string> names;
    for (const auto& entry :
         std::filesystem::directory_iterator(folder.path())) {
      names.push_back(entry.path().filename().string());
    }
    return names;
  }

  const TempDir folder;
  const std::string stem = "run_20260102T030405Z_0a1b2c3d";
  RunOptions options = {.report_dir = folder.path().string()};
};

TEST_F(PublishReportTest, WritesJsonMarkdownAndTheirCopies) {
  EXPECT_EQ(Publish(ShopReport()), "");

  EXPECT_THAT(Files(), UnorderedElementsAre(stem + ".json", stem + ".md",
                                            "latest.json", "latest.md"));
  EXPECT_EQ(folder.Read("latest.json"), Render(ShopReport(), "json"));
}

TEST_F(PublishReportTest, NeverWritesOverAnEarlierRun) {
  EXPECT_EQ(Publish(ShopReport()), "");
  EXPECT_EQ(Publish(ReportOf({})), "");

  EXPECT_EQ(folder.Read(stem + ".json"), Render(ShopReport(), "json"));
  EXPECT_EQ(folder.Read("latest.json"), folder.Read(stem + "_2.json"));
}

TEST_F(PublishReportTest, RemovesACopyThatWouldPassForThisRuns) {
  options.formats = {"HTML", " sarif", "html"};
  EXPECT_EQ(Publish(ShopReport()), "");
  EXPECT_THAT(Files(), testing::IsSupersetOf({"latest.html", "latest.sarif"}));

  options.formats.clear();
  EXPECT_EQ(Publish(ShopReport()), "");

  EXPECT_FALSE(std::filesystem::exists(folder.path() / "latest.html"));
  EXPECT_TRUE(std::filesystem::exists(folder.path() / (stem + ".html")));
}

TEST_F(PublishReportTest, ADryRunLeavesTheCopiesAlone) {
  folder.Write("latest.json", "real");
  Report report = ShopReport();
  report.metadata.dry_run = true;

  EXPECT_EQ(Publish(report), "");

  EXPECT_EQ(folder.Read("latest.json"), "real");
  EXPECT_THAT(Files(), testing::SizeIs(3));
}

TEST_F(PublishReportTest, NeverReplacesADamagedBaseline) {
  options.baseline = folder.Write("latest.json", "{\"resul");

  EXPECT_EQ(Publish(ShopReport()), "");

  EXPECT_EQ(folder.Read("latest.json"), "{\"resul");
}

TEST_F(PublishReportTest, KeepsAForgedRunIdOutOfThePath) {
  Report report = ShopReport();
  report.metadata.run_id = "/../elsewhere";

  EXPECT_EQ(Publish(report), "");

  EXPECT_THAT(
      Files(),
      testing::Each(testing::MatchesRegex("(latest|run_2.*)\\.(json|md)")));
}

TEST_F(PublishReportTest, NamesAnUnknownFormatAndAnUnwritableFolder) {
  options.report_dir = folder.Write("a file", "");
  EXPECT_THAT(Publish(ShopReport()),
              HasSubstr("a file/" + stem + ".json: cannot write"));

  options.formats = {"pdf"};
  EXPECT_EQ(Publish(ShopReport()),
            "unknown report format \"pdf\"; the formats are json, md, html, "
            "sarif, junit");
}

}  // namespace
}  // namespace vectorguard
