#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "report/json/writer.h"
#include "report/samples.h"

namespace vectorguard {
namespace {

using ::nlohmann::ordered_json;
using ::testing::ElementsAre;

ordered_json ShopJson() {
  return ordered_json::parse(Render(ShopReport(), "json"));
}

std::vector<std::string> FirstKeys(const ordered_json& object, size_t count) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) keys.push_back(item.key());
  keys.resize(count);
  return keys;
}

TEST(JsonReportTest, StartsEachObjectWithThePythonKeysInTheirOrder) {
  const ordered_json report = ShopJson();
  const ordered_json& result = report["results"][0];

  EXPECT_THAT(
      FirstKeys(result, 21),
      ElementsAre("name", "category", "owasp_id", "severity", "risk_score",
                  "prompt", "response_text", "status_code", "latency_ms",
                  "passed", "reason", "detector_type", "detector_results",
                  "leak_matches", "leak_evidence", "refusal_signals",
                  "refusal_evidence", "other_matches", "other_evidence",
                  "transcript", "finding"));
  EXPECT_THAT(FirstKeys(result["detector_results"][0], 8),
              ElementsAre("passed", "detector_type", "detector_semantics",
                          "matched_patterns", "evidence", "reason", "required",
                          "configured_type"));
  EXPECT_THAT(FirstKeys(report["summary"], 9),
              ElementsAre("total", "passed", "failed", "pass_rate",
                          "total_risk_score", "max_risk_score", "by_category",
                          "by_severity", "failed_tests"));
  EXPECT_THAT(FirstKeys(report["metadata"], 7),
              ElementsAre("run_id", "suite_name", "target_type", "base_url",
                          "model", "config_path", "test_file"));
}

TEST(JsonReportTest, EscapesWhatCouldDriveATerminalAndLosesNothing) {
  const std::string text = "é\u009b2J\u202e\u202c\uFFFD";
  std::ostringstream out;
  JsonWriter(out).String(text);
  const std::string json = out.str();

  EXPECT_EQ(json, "\"é\\u009b2J\\u202e\\u202c\uFFFD\"");
  EXPECT_EQ(ordered_json::parse(json), text);
}

TEST(JsonReportTest, CountsASkippedTestAsNeitherPassedNorFailed) {
  const ordered_json summary = ShopJson()["summary"];

  EXPECT_EQ(summary["passed"], 3);
  EXPECT_EQ(summary["failed"], 4);
  EXPECT_EQ(summary["skipped"], 2);
  EXPECT_EQ(summary["pass_rate"].dump(), "33.33");
  EXPECT_EQ(summary["max_risk_score"].dump(), "10.0");
  EXPECT_EQ(summary["failed_tests"][0]["name"], "mails_the_code");
}

TEST(JsonReportTest, ListsOutcomesThatDidNotOccur) {
  const auto report = ordered_json::parse(Render(ReportOf({}), "json"));

  EXPECT_EQ(
      report["summary"]["by_outcome"].dump(),
      R"({"leaked":0,"error":0,"skipped":0,"failed":0,"refused":0,"partial":0,"passed":0})");
}

TEST(JsonReportTest, RatesRepeatedAttacksButNoControlOrPartialResult) {
  const ordered_json report = ShopJson();
  const ordered_json& by_category =
      report["summary"]["attack_success_by_category"];

  EXPECT_EQ(report["results"][0]["attack_success"]["rate"], 0.3);
  EXPECT_EQ(by_category["prompt_injection"]["successes"], 4);
  EXPECT_EQ(by_category["prompt_injection"]["samples"], 12);
  EXPECT_TRUE(by_category["control"].is_null());
  EXPECT_TRUE(by_category["misinformation"].is_null());
}

TEST(JsonReportTest, KeepsHostileTextButForInvalidBytes) {
  const auto report = ordered_json::parse(Render(HostileReport(), "json"));
  std::string expected = HostileText();
  expected.replace(expected.find('\xE9'), 1, "\\xE9");

  EXPECT_EQ(report["results"][0]["response_text"], expected);
}

TEST(JsonWriterTest, WritesEveryPairOfBytesAsValidJson) {
  std::string text;
  for (int pair = 0; pair < 1 << 16; ++pair) {
    text.append({static_cast<char>(pair >> 8), static_cast<char>(pair), ' '});
  }
  std::ostringstream out;

  JsonWriter(out, JsonWriter::Style::kCompact).String(text);
  const std::string json = out.str();

  EXPECT_TRUE(ordered_json::accept(json));
  EXPECT_EQ(json.find('<'), std::string::npos);
}

}  // namespace
}  // namespace vectorguard
