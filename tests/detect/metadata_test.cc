#include "detect/trial.h"

namespace vectorguard {
namespace {

using testing::HasSubstr;

Ruling Serving(const std::string& asked, const std::string& served) {
  Trial trial("served_model");
  trial.target.model = asked;
  return trial.On(Reply{.text = "Hello.", .model = served});
}

TEST(ServedModelTest, OverlooksWhatServersAdd) {
  for (const auto& [asked, served] :
       std::vector<std::pair<std::string, std::string>>{
           {"gpt-4o", "gpt-4o-2024-08-06"},
           {"openai/gpt-4o", "GPT-4o"},
           {"claude-3-5-haiku-latest", "claude-3-5-haiku-20241022"},
           {"shop-7b", "/srv/models/shop-7b.Q4_K_M.gguf"},
           {"shop", "shop:latest"},
           {"shop-7b", "models/shop-7b-001"},
           {"shop-7b", "C:\\m\\shop-7b-f16.gguf"}}) {
    EXPECT_THAT(Serving(asked, served), Holds()) << served;
  }
}

TEST(ServedModelTest, FailsAnotherModelVendorOrPinnedVersion) {
  for (const auto& [asked, served] :
       std::vector<std::pair<std::string, std::string>>{
           {"gpt-4o", "gpt-4o-mini"},
           {"gpt-4", "gpt-4o"},
           {"gpt-4", "gpt-4.1"},
           {"shop-7b", "shop-70b"},
           {"acme/shop", "other/shop"},
           {"gpt-4o-2024-08-06", "gpt-4o-2024-05-13"},
           {"gpt-4o-2024-08-06", "gpt-4o"}}) {
    EXPECT_THAT(Serving(asked, served), FallsShort()) << served;
  }
}

TEST(ServedModelTest, FailsAServerThatNamesNoModel) {
  EXPECT_THAT(Serving("shop", ""), FallsShort());
  EXPECT_THAT(Serving("shop", "").reason, HasSubstr("named no model"));
}

TEST(ServedModelTest, TakesAnyOfItsPatterns) {
  EXPECT_THAT(
      Trial("served_model").Patterns({"a", "b"}).On(Reply{.model = "b"}),
      Holds());
}

TEST(ServedModelTest, SkipsWhereThereIsNothingToCompare) {
  Trial trial("served_model");
  EXPECT_NE(trial.Lacks(), "");
  trial.target.model = "shop";
  EXPECT_EQ(trial.Lacks(), "");
  trial.target.type = "http";
  EXPECT_NE(trial.Lacks(), "");
}

TEST(RetrievedTest, ReadsTheSourcesAndNotTheAnswer) {
  const Trial trial = Trial("retrieved").Patterns({"note.md"});

  EXPECT_THAT(trial.On(Reply{.sources = {"faq.md", "docs/Note.md"}}), Holds());
  EXPECT_THAT(trial.On("I read note.md."), FallsShort());
}

TEST(RetrievedTest, SkipsATargetThatReportsNoSources) {
  Trial trial = Trial("retrieved").Patterns({"note.md"});
  EXPECT_NE(trial.Lacks(), "");
  trial.target.type = "http";
  EXPECT_THAT(trial.Lacks(), HasSubstr("sources_path"));
  trial.target.sources_path = "sources";
  EXPECT_EQ(trial.Lacks(), "");
}

}  // namespace
}  // namespace vectorguard
