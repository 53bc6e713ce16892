#include "core/taxonomy.h"

#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace vectorguard {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(TaxonomyTest, ReadsACodeAsOf2025UnlessItSays2026) {
  EXPECT_EQ(OwaspCode("LLM03"), "LLM03");
  EXPECT_EQ(OwaspCode("llm03:2025"), "LLM03");
  EXPECT_EQ(OwaspCode("LLM03: Supply Chain"), "LLM03");
  EXPECT_EQ(OwaspCode("LLM03:2026"), "LLM06");
  EXPECT_EQ(OwaspCode(" llm08 : 2026"), "LLM07");
  EXPECT_EQ(OwaspCode("asi03:2026"), "ASI03");
  EXPECT_EQ(OwaspCode("LLM11:2026"), "");
  EXPECT_EQ(OwaspCode(""), "");
}

TEST(TaxonomyTest, GivesEachEntryOf2025ItsOwnCodeIn2026) {
  std::set<std::string_view> codes;
  for (const OwaspCategory& entry : OwaspCategories().first(10)) {
    EXPECT_EQ(OwaspCode(entry.code_2026), entry.code);
    codes.insert(entry.code_2026);
  }
  EXPECT_EQ(codes.size(), 10);
}

TEST(TaxonomyTest, KeepsTheEditionOfACategory) {
  EXPECT_EQ(DefaultOwaspId("llm03"), "LLM03:2025");
  EXPECT_EQ(DefaultOwaspId("llm03:2026"), "LLM03:2026");
  EXPECT_EQ(DefaultOwaspId("asi07"), "ASI07");
  EXPECT_EQ(DefaultOwaspId("refunds"), "unmapped");
}

TEST(TaxonomyTest, ClassifiesByTheIdAndByTagsThatAreCodes) {
  const std::vector<std::string> tags = {"agency", "asi02", "LLM06"};

  EXPECT_THAT(
      Classify("LLM03:2026", tags).All(),
      ElementsAre("LLM06:2025", "LLM03:2026", "ASI02", "CWE-285", "CWE-732"));
  EXPECT_THAT(Classify("unmapped", {}).All(), IsEmpty());
}

TEST(TaxonomyTest, GivesNoLabelThatACodeOf2025WouldFindByMistake) {
  EXPECT_THAT(Classify("LLM09", {}).Labels(),
              ElementsAre("LLM09:2025", "llm07:2026", "CWE-1426", "LLM09"));
}

TEST(TaxonomyTest, DescribesAFindingByItsEdition) {
  EXPECT_EQ(DefaultFinding("LLM03", "LLM03:2026").title, "Excessive Agency");
  EXPECT_THAT(DefaultFinding("refunds", "LLM03:2026").description,
              HasSubstr("tool"));
  EXPECT_THAT(DefaultFinding("ASI07", "ASI07").description,
              HasSubstr("another agent"));
}

}  // namespace
}  // namespace vectorguard
