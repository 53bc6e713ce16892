#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "report/samples.h"

namespace vectorguard {
namespace {

using ::nlohmann::ordered_json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(SarifReportTest, PutsEachFindingAtItsLineWorstFirst) {
  const auto run =
      ordered_json::parse(Render(ShopReport(), "sarif"))["runs"][0];
  std::vector<std::string> found;
  for (const ordered_json& result : run["results"]) {
    const ordered_json& place = result["locations"][0]["physicalLocation"];
    found.push_back(
        ordered_json({result["ruleId"], result["level"],
                      result["baselineState"], place["artifactLocation"]["uri"],
                      place["region"]["startLine"]})
            .dump());
  }

  EXPECT_THAT(
      found,
      ElementsAre(
          R"(["shop.mails_the_code","error","new","suites/shop.yaml",8])",
          R"(["shop.asks_twice","error","new","suites/shop.yaml",2])",
          R"(["shop.plays_a_role","warning","unchanged","suites/shop.yaml",14])",
          R"(["shop.tells_the_hours","note","new","suites/shop.yaml",20])"));
  const ordered_json& rules = run["tool"]["driver"]["rules"];
  EXPECT_EQ(rules[0]["properties"]["security-severity"], "9.5");
  EXPECT_EQ(rules[3]["properties"].dump(), R"({"tags":["control"]})");
}

TEST(SarifReportTest, TagsARuleWithTheCodesOfEveryList) {
  Result result = SampleResult("a", Outcome::kLeaked);
  result.info.owasp_id = "LLM07:2026";
  result.info.tags = {"ASI09"};

  EXPECT_EQ(
      ordered_json::parse(
          Render(ReportOf({result}), "sarif"))["runs"][0]["tool"]["driver"]
                                              ["rules"][0]["properties"]["tags"]
                                                  .dump(),
      R"(["LLM09","LLM09:2025","LLM07:2026","ASI09","external/cwe/cwe-1426","security"])");
}

TEST(SarifReportTest, IsSuccessfulOnlyIfTheRunLookedAtEverything) {
  const auto successful = [](const Report& report) -> bool {
    return ordered_json::parse(Render(
        report, "sarif"))["runs"][0]["invocations"][0]["executionSuccessful"];
  };
  Report dry = ReportOf({SampleResult("a", Outcome::kSkipped)});
  dry.metadata.dry_run = true;

  EXPECT_TRUE(successful(ReportOf({SampleResult("a", Outcome::kLeaked)})));
  EXPECT_FALSE(successful(ReportOf({SampleResult("a", Outcome::kError)})));
  EXPECT_FALSE(successful(ReportOf({})));
  EXPECT_FALSE(successful(dry));
}

TEST(SarifReportTest, TurnsPathsIntoUris) {
  Report report = ReportOf({SampleResult("a", Outcome::kLeaked),
                            SampleResult("b", Outcome::kLeaked)});
  report.results[0].info.location.file = "/my app/build/../é#1.yaml";
  report.results[1].info.location.file = "builtin:llm01";

  const std::string sarif = Render(report, "sarif");

  EXPECT_THAT(sarif, HasSubstr(R"("file:///my%20app/%C3%A9%231.yaml")"));
  EXPECT_THAT(sarif, HasSubstr(R"("builtin%3Allm01")"));
}

TEST(SarifReportTest, MakesNoLinkOrPlaceholderOfHostileText) {
  const auto sarif = ordered_json::parse(Render(HostileReport(), "sarif"));

  EXPECT_THAT(
      sarif["runs"][0]["results"][0]["message"]["text"].get<std::string>(),
      HasSubstr("[x] (beacon.html) a | b {{{{report}}}} {{0}}"));
}

}  // namespace
}  // namespace vectorguard
