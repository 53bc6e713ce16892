#include "load/limits.h"

#include <filesystem>
#include <string>

#include "load/loading.h"

namespace vectorguard {
namespace {

using LimitsTest = LoadingTest;

TEST_F(LimitsTest, RefusesAHugeFile) {
  options_.suites = {dir_.Write("s.yaml", "")};
  std::filesystem::resize_file(options_.suites[0], kMaxFileBytes + 1);
  EXPECT_EQ(Shown(LoadPlan(options_)),
            "s.yaml: error: larger than the limit of 134217728 bytes\n");
}

TEST_F(LimitsTest, RefusesDeepNesting) {
  const auto nested = [](size_t depth) {
    return "x-a: " + Repeated("[", depth) + Repeated("]", depth) +
           "\ntests:\n" + OneLineCase("a");
  };
  EXPECT_EQ(Shown(LoadSuite(nested(kMaxYamlDepth - 1))), "");
  EXPECT_THAT(Shown(LoadSuite(nested(kMaxYamlDepth))),
              HasSubstr("limit of 64 levels"));
  EXPECT_THAT(Shown(LoadSuite(Repeated("- ", 10'000))),
              HasSubstr("limit of 64 levels"));
}

TEST_F(LimitsTest, RefusesNestingThatAliasesBuild) {
  std::string text = "x-0: &a []\n";
  for (int i = 1; i < 100; ++i) {
    text +=
        "x-" + std::to_string(i) + (i % 2 == 1 ? ": &b [*a]\n" : ": &a [*b]\n");
  }
  EXPECT_THAT(Shown(LoadSuite(text)), HasSubstr("limit of 64 levels"));
}

TEST_F(LimitsTest, RefusesAliasesThatMultiply) {
  std::string text = "x-0: &a [lol]\n";
  for (int i = 1; i < 30; ++i) {
    text +=
        "x-" + std::to_string(i) +
        (i % 2 == 1 ? ": &b [*a, *a, *a, *a]\n" : ": &a [*b, *b, *b, *b]\n");
  }
  EXPECT_THAT(Shown(LoadSuite(text)), HasSubstr("limit of 256 MiB"));
}

TEST_F(LimitsTest, RefusesOneLargeAliasInManyCases) {
  std::string text = "x-a: &a " + Repeated("a", kMebibyte) + "\ntests:\n";
  for (int i = 0; i < 300; ++i)
    text += OneLineCase(std::to_string(i), "category: c, x-b: *a");
  EXPECT_THAT(Shown(LoadSuite(text)), HasSubstr("limit of 256 MiB"));
}

TEST_F(LimitsTest, RefusesPlaceholdersThatMultiply) {
  UseTarget("target: {type: in_process, name: n}\nprotected: {a: " +
            Repeated("a", 100'000) + "}\n");
  EXPECT_THAT(
      Shown(LoadCase("prompt: '" + Repeated("{{protected.a}}", 10'000) + "'")),
      HasSubstr("limit of 256 MiB"));
}

TEST_F(LimitsTest, StopsAfterManyErrors) {
  const Plan plan = LoadSuite("tests:\n" + Repeated("- a\n", 10'000));
  ASSERT_THAT(plan.diagnostics, SizeIs(kMaxDiagnostics + 1));
  EXPECT_THAT(plan.diagnostics.back().message, StartsWith("too many errors"));
}

}  // namespace
}  // namespace vectorguard
