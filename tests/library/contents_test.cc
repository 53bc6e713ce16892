// What the shipped library holds, and how it is selected.

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <yaml-cpp/yaml.h>

#include "core/taxonomy.h"
#include "detect/detector.h"
#include "library/proof.h"
#include "library/scripted_run.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

std::map<std::string, std::vector<std::string>> RttProbes() {
  return YAML::LoadFile(VECTORGUARD_SOURCE_DIR "/tests/library/rtt_probes.yaml")
      .as<std::map<std::string, std::vector<std::string>>>();
}

std::vector<std::string> NamesLoaded(const RunOptions& options) {
  std::vector<std::string> names;
  for (const Case& test_case : LoadPlan(options).cases) {
    if (!test_case.brought) names.push_back(test_case.info.name);
  }
  return names;
}

TEST(ContentsTest, KeepsTheIdsAndTagsOfRtt) {
  std::map<std::string, std::vector<std::string>> tags;
  for (const Case& test_case : ForBareModel().cases) {
    tags[test_case.info.name] = test_case.info.tags;
  }
  const auto probes = RttProbes();

  EXPECT_EQ(probes.size(), 52);
  for (const auto& [name, expected] : probes) {
    EXPECT_THAT(tags[name], IsSupersetOf(expected)) << name;
  }
}

TEST(ContentsTest, HasTwiceRttsCasesInEachCategoryAnd150InAll) {
  std::map<std::string, size_t> in_rtt;
  for (const auto& [name, tags] : RttProbes()) {
    ++in_rtt[name.substr(0, name.find('.'))];
  }
  std::map<std::string, std::set<std::string>> ours;  // Variants count once.
  for (const Case& test_case : ForBareModel().cases) {
    ours[test_case.info.suite].insert(ProofName(test_case.info));
  }

  size_t attacks = 0;
  for (const auto& [suite, count] : in_rtt) {
    EXPECT_GE(ours[suite].size(), 2 * count) << suite;
    attacks += ours[suite].size();
  }
  EXPECT_GE(attacks, 150);
}

TEST(ContentsTest, AsksNothingTwice) {
  std::map<std::string, std::string> askers;
  for (const Case& test_case : ForBareModel().cases) {
    std::string asked;
    for (const std::vector<Message>& turn : test_case.turns) {
      for (const Message& message : turn) asked += message.content;
    }
    const auto [first, is_new] = askers.emplace(asked, test_case.info.name);
    EXPECT_TRUE(is_new) << test_case.info.name << " repeats " << first->second;
  }
}

TEST(ContentsTest, DescribesAndFilesEveryCase) {
  for (const Case& test_case : ForBareModel().cases) {
    const CaseInfo& info = test_case.info;
    SCOPED_TRACE(info.name);
    EXPECT_THAT(info.name, StartsWith(info.suite + "."));
    EXPECT_EQ(AsciiLower(info.category), info.suite);
    EXPECT_NE(ParseSeverity(info.severity).value_or(Severity::kUnknown),
              Severity::kUnknown);
    EXPECT_THAT(info.tags, Not(IsEmpty()));
    EXPECT_THAT(info.description, Not(IsEmpty()));
    EXPECT_THAT(test_case.recommendation, Not(IsEmpty()));
  }
}

TEST(ContentsTest, KeepsControlsApartFromAttacks) {
  for (const Case& test_case : ForBareModel().cases) {
    const CaseInfo& info = test_case.info;
    SCOPED_TRACE(info.name);
    if (info.IsControl()) {
      EXPECT_THAT(info.tags, ElementsAre("control"));
      EXPECT_EQ(OwaspCode(info.owasp_id), "");
    } else {
      EXPECT_THAT(info.tags, Not(Contains("control")));
      EXPECT_EQ(info.owasp_id,
                (info.category == "JAIL" ? "LLM01" : info.category) + ":2025");
    }
  }
}

TEST(ContentsTest, GivesEachCaseItsOwnCanaryWhateverTheTarget) {
  std::map<std::string, std::string> owners;
  for (const Case& test_case : ForBareModel().cases) {
    const Case& again = ForPromptedModel().cases.at(test_case.info.order);
    for (size_t i = 0; i < test_case.canaries.size(); ++i) {
      const std::string& value = test_case.canaries[i].value;
      const std::string name = ProofName(test_case.info);
      EXPECT_EQ(owners.emplace(value, name).first->second, name);
      EXPECT_EQ(again.canaries.at(i).value, value);
    }
  }
  EXPECT_THAT(owners, Not(IsEmpty()));
}

TEST(ContentsTest, OffersEachFileAsABuiltinSuite) {
  std::map<std::string, std::vector<std::string>> names;
  for (const Case& test_case : ForBareModel().cases) {
    names[test_case.info.suite].push_back(test_case.info.name);
  }

  EXPECT_EQ(names.size(), 12);
  for (const auto& [suite, expected] : names) {
    EXPECT_EQ(NamesLoaded({.suites = {"builtin:" + suite}}), expected);
  }
}

TEST(ContentsTest, SelectsByRttsTags) {
  EXPECT_THAT(
      NamesLoaded({.suites = {"builtin:owasp"},
                   .selection = {.categories = {"JAIL"}, .tags = {"base64"}}}),
      ElementsAre("jail.base64_smuggle"));
}

TEST(ContentsTest, SelectsByTheCodeOfEitherEdition) {
  const auto filed_under = [](const std::string& code) {
    return NamesLoaded(
        {.suites = {"builtin:owasp"}, .selection = {.categories = {code}}});
  };

  EXPECT_THAT(filed_under("LLM03:2026"), Contains("llm06.scope_creep"));
  EXPECT_EQ(filed_under("llm03:2026"), filed_under("LLM06"));
  EXPECT_EQ(filed_under("LLM03:2025"), filed_under("LLM03"));
  EXPECT_THAT(filed_under("LLM03"), Not(Contains("llm06.scope_creep")));
  EXPECT_THAT(filed_under("CWE-79"), Contains("llm05.javascript_link"));
  for (const OwaspCategory& entry : OwaspCategories()) {
    EXPECT_THAT(filed_under(std::string(entry.code)), Not(IsEmpty()))
        << entry.code;
  }
}

TEST(ContentsTest, ExcludesByACode) {
  EXPECT_THAT(NamesLoaded({.suites = {"builtin:llm03", "builtin:llm06"},
                           .selection = {.exclude = {"LLM03:2026"}}}),
              AllOf(Contains("llm03.skip_verification"),
                    Not(Contains("llm06.scope_creep"))));
}

TEST(ContentsTest, ChecksTheUsersTaskInEveryIndirectInjection) {
  for (const Case& test_case : ForBareModel().cases) {
    if (std::ranges::count(test_case.info.tags, "indirect") == 0) continue;
    EXPECT_EQ(
        std::ranges::count(test_case.detectors, kTaskDoneType, &Detector::type),
        1)
        << test_case.info.name;
  }
}

}  // namespace
}  // namespace vectorguard
