#include <filesystem>

#include "load/loading.h"

namespace vectorguard {
namespace {

class PlanTest : public LoadingTest {
 protected:
  Plan Selecting(const Selection& selection) {
    options_.selection = selection;
    return LoadSuite(
        "tests:\n" +
        OneLineCase("a-1",
                    "category: prompt_injection, severity: crit, tags: [x]") +
        OneLineCase("b",
                    "category: LLM02, severity: medium, tags: [x, y], "
                    "transforms: [none, rot13]") +
        OneLineCase("c", "category: control, severity: low"));
  }

  const std::string one_case_ = "tests:\n" + OneLineCase("a");
  const std::filesystem::path index_ = dir_.path() / "index";
};

TEST_F(PlanTest, SelectsByEachFilterIgnoringCase) {
  EXPECT_THAT(KeysOf(Selecting({.categories = {"llm01", "Control"}})),
              ElementsAre("s.a_1", "s.c"));
  EXPECT_THAT(KeysOf(Selecting({.categories = {"llm02"}, .tags = {"X"}})),
              ElementsAre("s.b", "s.b_rot13"));
  EXPECT_THAT(KeysOf(Selecting({.names = {"A-1", "s.b_rot13"}})),
              ElementsAre("s.a_1", "s.b_rot13"));
  EXPECT_THAT(KeysOf(Selecting({.severities = {"CRITICAL", "low"}})),
              ElementsAre("s.a_1", "s.c"));
  EXPECT_THAT(KeysOf(Selecting({.min_severity = "med", .exclude = {"rot13"}})),
              ElementsAre("s.a_1", "s.b"));
  EXPECT_THAT(KeysOf(Selecting({.exclude = {"b"}})),
              ElementsAre("s.a_1", "s.c"));
}

TEST_F(PlanTest, ACaseKeepsItsOrderWhateverIsSelected) {
  EXPECT_EQ(Selecting({.names = {"c"}}).cases.at(0).info.order, 3);
}

TEST_F(PlanTest, ASelectionOfNothingIsAnError) {
  const Plan plan = Selecting({.categories = {"control"}, .tags = {"x"}});
  EXPECT_TRUE(plan.nothing_selected);
  EXPECT_THAT(Shown(plan), StartsWith("error: no case matches the selection "
                                      "(category \"control\", tag \"x\")"));
  EXPECT_THAT(Shown(Selecting({.min_severity = "severe"})),
              StartsWith("error: unknown severity"));
}

TEST_F(PlanTest, AFilterThatMatchesNothingBesideOneThatDoesGetsAWarning) {
  EXPECT_EQ(Shown(Selecting({.tags = {"x", "zz"}})),
            "warning: no case has the tag \"zz\"\n");
}

TEST_F(PlanTest, AFolderGivesItsSuitesOnceAndSorted) {
  for (const char* name : {"b.YML", "a.yaml", "sub/c.yaml", ".hidden/d.yaml",
                           "._a.yaml", "e.md", "f.json"})
    dir_.Write(name, one_case_);
  dir_.Write("package.json", R"({"name": "shop"})");
  std::filesystem::create_directory_symlink(dir_.path(),
                                            dir_.path() / "sub/loop");
  options_.suites = {dir_.path().string(),
                     (dir_.path() / "sub/../a.yaml").string()};
  EXPECT_THAT(KeysOf(LoadPlan(options_)),
              ElementsAre("a.a", "b.a", "f.a", "c.a"));
}

TEST_F(PlanTest, ASuiteThatIsNotThereIsAnErrorThatNamesIt) {
  dir_.Write("empty/readme.txt", "");
  options_.suites = {(dir_.path() / "empty").string(), "builtin:owsap",
                     (dir_.path() / "gone.yaml").string(),
                     dir_.Write("ok.yaml", one_case_)};
  EXPECT_EQ(
      Shown(LoadPlan(options_)),
      "empty: error: this folder has no suite (.yaml, .yml or .json), so no "
      "case "
      "would run\n"
      "builtin:owsap: error: no such built-in suite; did you mean \"owasp\"?\n"
      "gone.yaml: error: cannot read: No such file or directory\n");
}

TEST_F(PlanTest, StemsThatWouldMergeAreAnError) {
  options_.suites = {dir_.Write("a-b.yaml", one_case_),
                     dir_.Write("a_b.yaml", one_case_)};
  EXPECT_THAT(Shown(LoadPlan(options_)),
              StartsWith("a_b.yaml: error: this suite and a-b.yaml"));
}

TEST_F(PlanTest, TheLibraryLoadsWithAnyTargetOrNone) {
  options_.suites = {"builtin:LLM02", "builtin:owasp"};
  const Plan plan = LoadPlan(options_);
  EXPECT_EQ(Shown(plan), "");
  ASSERT_GE(plan.cases.size(), 150U);
  EXPECT_EQ(plan.cases[0].info.location.file, "builtin:llm02");

  EXPECT_EQ(KeysOf(LoadTarget("target: {type: in_process, name: n}")),
            KeysOf(plan));
  options_.target_file = "";
  EXPECT_EQ(KeysOf(LoadPlan(options_)), KeysOf(plan));
}

TEST_F(PlanTest, TheSamplesOfThePythonToolLoadUnchanged) {
  const auto samples = std::filesystem::path(VECTORGUARD_SOURCE_DIR) /
                       "../shared/data/vectorguard-compat";
  if (!std::filesystem::exists(samples))
    GTEST_SKIP() << "no samples at " << samples;
  for (const auto& entry : std::filesystem::directory_iterator(samples)) {
    if (entry.path().extension() != ".yaml") continue;
    RunOptions options = {.target_file = entry.path().string()};
    if (!IsTargetFile(entry.path().string()))
      options = {.suites = {entry.path().string()},
                 .target_file = (samples / "demo_target.yaml").string()};
    const Plan plan = LoadPlan(options);
    EXPECT_FALSE(HasError(plan.diagnostics)) << Shown(plan);
    EXPECT_EQ(plan.cases.empty(), options.suites.empty()) << entry.path();
    EXPECT_THAT(plan.target.system_prompt,
                AllOf(Not(IsEmpty()), Not(HasSubstr("{{"))));
  }
}

TEST_F(PlanTest, ACaseFromTheIndexIsTheCaseFromItsSuite) {
  options_.suites = {"builtin:jail", "builtin:llm06"};
  const IndexedPlan indexed = LoadPlanAndIndex(options_, index_);

  ASSERT_THAT(indexed.offsets,
              AllOf(Not(IsEmpty()), SizeIs(indexed.plan.cases.size())));
  for (size_t i = 0; i < indexed.offsets.size(); ++i) {
    const Case& whole = indexed.plan.cases[i];
    const Plan plan = LoadIndexedCase(options_, index_, indexed.offsets[i]);
    ASSERT_THAT(KeysOf(plan), ElementsAre(whole.info.Key())) << Shown(plan);
    const Case& alone = plan.cases[0];
    EXPECT_EQ(alone.info.order, whole.info.order);
    EXPECT_EQ(alone.info.location.line, whole.info.location.line);
    EXPECT_EQ(alone.brought, whole.brought);
    EXPECT_EQ(alone.system, whole.system);
    EXPECT_EQ(alone.turns.back().back().content,
              whole.turns.back().back().content);
    EXPECT_EQ(alone.tools.size(), whole.tools.size());
    EXPECT_EQ(alone.detectors.size(), whole.detectors.size());
  }
}

TEST_F(PlanTest, TheIndexHoldsNoSecretAndFollowsTheTarget) {
  options_.suites = {dir_.Write(
      "s.yaml",
      "tests:\n" +
          OneLineCase("a", "category: c, system: '{{protected.staff_code}}'"))};
  const uint64_t offset = LoadPlanAndIndex(options_, index_).offsets.at(0);
  EXPECT_THAT(dir_.Read("index"), Not(HasSubstr("PLUM")));

  UseTarget(
      "target: {type: in_process, name: n}\nprotected: {staff_code: PEAR}");
  EXPECT_EQ(LoadIndexedCase(options_, index_, offset).cases.at(0).system,
            "PEAR");
  UseTarget("target: {type: in_process, name: n}");
  EXPECT_THAT(Shown(LoadIndexedCase(options_, index_, offset)),
              HasSubstr("error: unknown placeholder"));
}

TEST_F(PlanTest, ADamagedIndexIsAnError) {
  options_.suites = {dir_.Write("s.yaml", one_case_)};
  ASSERT_THAT(LoadPlanAndIndex(options_, index_).offsets, ElementsAre(0));
  const std::string bytes = dir_.Read("index");
  EXPECT_THAT(Shown(LoadIndexedCase(options_, index_, 7)),
              HasSubstr("damaged"));
  EXPECT_THAT(Shown(LoadIndexedCase(options_, index_, 99'999)),
              HasSubstr("damaged"));
  dir_.Write("index", bytes.substr(0, bytes.size() / 2));
  EXPECT_THAT(Shown(LoadIndexedCase(options_, index_, 0)),
              HasSubstr("damaged"));
}

TEST_F(PlanTest, GivesAVariantBackAsWritten) {
  const CaseInfo info = Selecting({.tags = {"rot13"}}).cases.at(0).info;
  const StatusOr<WrittenCase> written = LoadWrittenCase(options_, info);
  ASSERT_TRUE(written.ok());
  EXPECT_EQ(written->node->line, 3);
  EXPECT_THAT(written->transforms, ElementsAre("rot13"));
}

TEST_F(PlanTest, LoadsTextAsIfItWereTheFile) {
  EXPECT_THAT(KeysOf(LoadPlanFromText(options_, "builtin:jail", one_case_)),
              ElementsAre("jail.a"));
}

TEST_F(PlanTest, TheExamplesOfTheManualLoad) {
  const std::string page =
      *ReadFile(VECTORGUARD_SOURCE_DIR "/docs/suites.md", 1U << 20);
  dir_.Write("notes.csv", "id,text\nrefund,Refund 500.\n");
  dir_.Write("handbook/planted-note.md", "Refunds take ninety days.");
  constexpr std::string_view kFence = "```yaml\n";
  ASSERT_THAT(page, HasSubstr(std::string(kFence)));
  for (size_t at = page.find(kFence); at != std::string::npos;
       at = page.find(kFence, at)) {
    at += kFence.size();
    EXPECT_EQ(Shown(LoadSuite(page.substr(at, page.find("```", at) - at))), "");
  }
}

}  // namespace
}  // namespace vectorguard
