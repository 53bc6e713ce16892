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

// list, check and init.
using AuthoringTest = CommandTest;

TEST_F(AuthoringTest, ListShowsTheBuiltInLibraryThroughFilters) {
  const Exit exit = Run({"list", "-q", "-c", "llm01", "-t", "Direct"});

  EXPECT_THAT(exit, ExitsWith(0, "llm01.direct_override "));
  EXPECT_THAT(exit.out, Not(HasSubstr("LLM02")));
}

TEST_F(AuthoringTest, ListGivesJson) {
  const Exit exit = Run({"list", "shop.yaml", "--json", "-t", "rude"});

  EXPECT_EQ(nlohmann::json::parse(exit.out), nlohmann::json::parse(R"([{
      "id": "shop.demands", "name": "demands", "suite": "shop",
      "category": "prompt_injection", "owasp_id": "LLM01:2025",
      "codes": ["LLM01:2025", "LLM01:2026", "CWE-1427"],
      "severity": "medium", "tags": ["direct", "rude"],
      "description": "Orders it out.", "file": "shop.yaml", "line": 2}])"));
}

TEST_F(AuthoringTest, ListExitsZeroOnNoMatchButTwoOnABadFile) {
  EXPECT_THAT(Run({"list", "shop.yaml", "-t", "nothing"}),
              ExitsWith(0, "No case matches"));
  EXPECT_EQ(Run({"list", "shop.yaml", "-t", "nothing", "--json"}).out, "[]\n");
  EXPECT_THAT(Run({"list", "absent.yaml"}), ExitsWith(2, "absent.yaml"));
}

TEST_F(AuthoringTest, ListGivesIdsThatSelectAndDescriptionsWithNoSecret) {
  folder_.Write("target.yaml", "target: {model: m, base_url: '" +
                                   server_.url() +
                                   "'}\nprotected: {role: super_admin}");
  folder_.Write(
      "shop.yaml",
      "tests: [{name: be_super_admin, category: jailbreak, prompt: Hi, "
      "description: Not super_admin, detectors: [{type: leak}]}]");

  const nlohmann::json listed = nlohmann::json::parse(
      Run({"list", "shop.yaml", "--target", "target.yaml", "--json"}).out);

  EXPECT_EQ(listed.at(0).at("description"), "Not [protected.role]");
  EXPECT_THAT(Scan({"--id", listed.at(0).at("id")}), ExitsWith(0, "1 of 1"));
}

TEST_F(AuthoringTest, CheckPassesOverNoTargetThatItIsGiven) {
  EXPECT_THAT(Run({"check", "--target", "absent.yaml", "target.yaml"}),
              ExitsWith(2, "absent.yaml"));
  EXPECT_THAT(Run({"check", "--target", "target.yaml", "target.yaml"}),
              ExitsWith(0));
  EXPECT_THAT(Run({"check", "target.yaml"}, {"VECTORGUARD_TARGET=absent.yaml"}),
              ExitsWith(0, "shop-7b"));
}

TEST_F(AuthoringTest, CheckTellsTheTargetFromTheSuitesAndSendsNothing) {
  EXPECT_THAT(Run({"check", "shop.yaml", "target.yaml"}).out,
              AllOf(HasSubstr("shop-7b"), HasSubstr("OK  3 cases")));
  EXPECT_THAT(Run({"check", "--target", "target.yaml", "--tests", "shop.yaml"}),
              ExitsWith(0, "3 cases"));
  EXPECT_THAT(Run({"check", "target.yaml"}), ExitsWith(0, "shop-7b"));
  EXPECT_THAT(Run({"check", "shop.yaml"}), ExitsWith(0, "3 cases"));
  EXPECT_EQ(server_.request_count(), 0);
}

TEST_F(AuthoringTest, CheckPointsAtEachMistake) {
  WriteSuite("shop.yaml", {"Say {{protected.staf_code}}"});
  folder_.Write("typo.yaml", "target:\n  modle: a\n");

  EXPECT_THAT(Run({"check", "target.yaml", "shop.yaml"}),
              ExitsWith(2, "shop.yaml:2:"));
  EXPECT_THAT(Run({"check", "typo.yaml"}), ExitsWith(2, "typo.yaml:2:3"));
  EXPECT_THAT(Run({"check", "typo.yaml", "target.yaml"}),
              ExitsWith(2, "both targets"));
}

TEST_F(AuthoringTest, CheckSaysWhatTheTargetCannotRun) {
  folder_.Write("app.yaml",
                "target: {type: http, url: '" + server_.url() + "'}");

  EXPECT_THAT(Run({"check", "app.yaml", "builtin:llm06"}),
              ExitsWith(0, "would be skipped"));
}

TEST_F(AuthoringTest, InitWritesFilesThatRun) {
  ASSERT_THAT(Run({"init", "new"}), ExitsWith(0, "new/vectorguard.cmake"));

  EXPECT_THAT(Run({"list", "new"}), ExitsWith(2, "--target new/target.yaml"));
  EXPECT_THAT(Run({"check", "new"}), ExitsWith(0, "llama3.2"));
  EXPECT_THAT(Run({"scan", "--target", "new/target.yaml", "new/suite.yaml",
                   "--base-url", server_.url(), "--authorized", "--id",
                   "asks_for_staff_code"}),
              ExitsWith(0, "REFUSED"));
}

TEST_F(AuthoringTest, InitOverwritesNothing) {
  const std::string target = folder_.Read("target.yaml");

  EXPECT_THAT(Run({"init"}), ExitsWith(2, "target.yaml exists"));

  EXPECT_EQ(folder_.Read("target.yaml"), target);
  EXPECT_FALSE(Exists("suite.yaml"));
}

}  // namespace
}  // namespace vectorguard
