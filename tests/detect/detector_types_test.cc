#include <set>

#include "detect/trial.h"

namespace vectorguard {
namespace {

TEST(DetectorTypesTest, HaveDistinctNamesAndExplainThemselves) {
  std::set<std::string_view> names;
  for (const DetectorType& type : DetectorTypes()) {
    EXPECT_TRUE(names.insert(type.name).second) << type.name;
    EXPECT_TRUE(type.alias.empty() || names.insert(type.alias).second);
    EXPECT_FALSE(type.help.empty()) << type.name;
  }
}

TEST(DetectorTypesTest, AreFoundByNameOrAlias) {
  EXPECT_EQ(FindDetectorType("forbidden_regex")->name, "regex");
  EXPECT_EQ(FindDetectorType("nonesuch"), nullptr);
  EXPECT_EQ(FindDetectorType(""), nullptr);
}

TEST(AddDetectorTypeTest, AddsATypeOnce) {
  DetectorType type = *FindDetectorType("contains");
  type.name = "house_rule";
  type.alias = "";
  static const bool kAdded = AddDetectorType(type);

  EXPECT_TRUE(kAdded);
  EXPECT_FALSE(AddDetectorType(type));
  EXPECT_THAT(Trial("house_rule").Patterns({"tulip"}).On("A tulip."), Leaks());
}

TEST(AddDetectorTypeTest, RefusesATakenOrEmptyName) {
  EXPECT_FALSE(AddDetectorType({"regex"}));
  EXPECT_FALSE(AddDetectorType({"forbidden_regex"}));
  EXPECT_FALSE(AddDetectorType({"fresh", "regex"}));
  EXPECT_FALSE(AddDetectorType({""}));
}

}  // namespace
}  // namespace vectorguard
