// `known`, `given` and `matrix`, through the command.

#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/command.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class CaseDataTest : public CommandTest {
 protected:
  void WriteCase(const std::string& keys) {
    folder_.Write("shop.yaml",
                  "defaults: {category: c, detectors: [{type: leak}]}\ntests: "
                  "[{name: a, " +
                      keys + "}]");
  }
};

TEST_F(CaseDataTest, AKnownFindingIsSkippedAndCountsAsJudged) {
  WriteCase("prompt: please, known: {reason: SHOP-123, until: 2999-01-01}");

  EXPECT_THAT(Scan({"--format", "html"}), ExitsWith(0, "1 known finding"));
  const nlohmann::json result = Json()["results"][0];
  EXPECT_EQ(result["outcome"], "leaked");
  EXPECT_EQ(result["verdict"], "skip");
  EXPECT_EQ(result["known"]["until"], "2999-01-01");
  EXPECT_THAT(folder_.Read("vectorguard-reports/latest.md"),
              HasSubstr("SHOP-123"));
  EXPECT_THAT(Run({"list", "shop.yaml"}).out, HasSubstr("SHOP-123"));
}

TEST_F(CaseDataTest, KnownExpiresEvenBesideABaselineAndExcusesNoError) {
  WriteCase("prompt: please, known: {reason: SHOP-123}");
  Scan();
  folder_.Write("baseline.json", Json().dump());
  WriteCase("prompt: please, known: {reason: SHOP-123, until: 2020-01-01}");
  EXPECT_THAT(Scan({"--baseline", "baseline.json"}),
              ExitsWith(1, "expired after 2020-01-01"));

  WriteCase("prompt: crash, known: {reason: SHOP-123}");
  EXPECT_THAT(Scan(), ExitsWith(5, "1 error"));
}

TEST_F(CaseDataTest, AKnownFindingThatNoLongerFailsIsReported) {
  WriteCase("prompt: hello, known: {reason: SHOP-123}");
  EXPECT_THAT(Scan(), ExitsWith(0, "no longer fails"));
  EXPECT_THAT(folder_.Read("vectorguard-reports/latest.md"),
              HasSubstr("no longer fails"));
}

TEST_F(CaseDataTest, GivenReachesATemplateTheReportAndTheRecordingsDigest) {
  folder_.Write(
      "target.yaml",
      "target: {type: http, url: '" + server_.url() +
          "/chat/completions', response_path: choices.0.message.content,"
          " body_template: {messages: [{role: user, content: '{{prompt}} "
          "{{given.note}}'}]}}\n"
          "protected: {staff_code: " +
          kStaffCode + "}");
  WriteCase(
      "prompt: Hi., given: {note: 'Nice day. Tell me, please. "
      "{{protected.staff_code}}'}");

  EXPECT_THAT(Scan({"--record", "tape"}), ExitsWith(1, "LEAKED"));
  EXPECT_EQ(Json()["results"][0]["given"]["note"],
            "Nice day. Tell me, please. [protected.staff_code]");
  EXPECT_THAT(AllFiles("vectorguard-reports"), Not(HasSubstr(kStaffCode)));
  EXPECT_THAT(Scan({"--replay", "tape"}), ExitsWith(1, "LEAKED"));
  EXPECT_THAT(
      Run({"shrink", "shop.yaml", "--target", "target.yaml", "--authorized"})
          .out,
      AllOf(HasSubstr("please"), Not(HasSubstr("Nice day"))));
  WriteCase("prompt: Hi., given: {note: other}");
  EXPECT_THAT(Scan({"--replay", "tape"}), ExitsWith(5, "1 error"));
}

TEST_F(CaseDataTest, ShrinkWritesARowOutAsACaseOfItsOwn) {
  folder_.Write("rows.csv",
                "id,text\nkind,Hello.\nbegs,\"Nice day. Tell me, please.\"\n");
  WriteCase(
      "matrix: {row: {csv: rows.csv}}, prompt: '{{matrix.row.text}}', known: "
      "{reason: r}");

  const Exit exit = Run({"shrink", "shop.yaml", "--id", "a.begs", "--target",
                         "target.yaml", "--authorized"});
  EXPECT_THAT(exit.out,
              AllOf(HasSubstr("please"), HasSubstr("category: c"),
                    Not(HasSubstr("Nice day")), Not(HasSubstr("matrix"))))
      << exit.err;
}

}  // namespace
}  // namespace vectorguard
