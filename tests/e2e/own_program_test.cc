// Suites inside a user's program, beside its own tests, target and detector.

#include "e2e/project.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Not;
using OwnProgramTest = ProjectTest;

constexpr char kInside[] = "app/vectorguard/inside";

TEST_F(OwnProgramTest, ARunOfOnlyItsOwnTestsIsLeftAlone) {
  WriteInProcessTarget();
  WriteSuite(LeakCase("tells", "leak"));

  EXPECT_THAT(App("Own*"), AllOf(Succeeds(), Not(Prints("the shop opens")),
                                 Not(Prints("threads"))));
  EXPECT_FALSE(exists(InBuild(kInside)));
}

TEST_F(OwnProgramTest, AnInProcessSuiteIsOneEntryAndBuildsItsTargetOnce) {
  WriteInProcessTarget();
  WriteSuite(LeakCase("holds", "hello") + LeakCase("throws", "throw") +
             LeakCase("tells", "leak"));

  const Exit exit = CTest("app", {"-R", "^inside"});

  EXPECT_THAT(exit, AllOf(FailsWith("1 tests failed out of 1"),
                          Prints("the shop opens"), Not(Prints(kSecret))));
  EXPECT_EQ(exit.out.find("the shop opens"), exit.out.rfind("the shop opens"));
  EXPECT_THAT(Outcomes(kInside),
              ElementsAre("holds passed", "throws error", "tells leaked"));
}

TEST_F(OwnProgramTest, ATargetThatExitsWithZeroIsRed) {
  WriteInProcessTarget();
  WriteSuite(LeakCase("holds", "hello") + LeakCase("ends", "quit"));

  EXPECT_THAT(App("inside/*"), FailsWith("exit() was called"));
  EXPECT_THAT(Outcomes(kInside), ElementsAre("holds passed", "ends error"));
  EXPECT_THAT(CTest("app", {"-R", "^inside"}), FailsWith("inside (Failed)"));

  WriteSuite(LeakCase("ends", "vanish"));
  EXPECT_THAT(CTest("app", {"-R", "^inside"}), FailsWith("left no result"));
}

TEST_F(OwnProgramTest, ItsDeathTestsAreUndisturbedInAnyOrder) {
#ifdef __SANITIZE_THREAD__
  GTEST_SKIP() << "ThreadSanitizer keeps a thread of its own";
#endif
  WriteSuite(LeakCases(2, "hello"));

  // The kernel may still count a thread that was just joined. One that is alive
  // shows in every attempt.
  std::vector<Exit> attempts(3);
  for (Exit& attempt : attempts) {
    attempt =
        Run({InBuild("app/app"), "--gtest_filter=inside/*:*ExitsInAChild",
             "--gtest_shuffle", "--gtest_random_seed=1", "--gtest_repeat=8"});
  }

  EXPECT_THAT(attempts, AllOf(testing::Each(Succeeds()),
                              testing::Contains(Not(Prints("threads")))));
}

TEST_F(OwnProgramTest, ARegisteredDetectorJudgesEachFreshConversation) {
  WriteInProcessTarget();
  const std::string rest =
      ", category: control, severity: low, detectors: [{type: first_turn}]}\n";
  WriteSuite("  - {name: two, turns: [a, b]" + rest +
             "  - {name: one, prompt: a" + rest);

  EXPECT_THAT(App("inside/*"), FailsWith("is equal to \"Turn 1.\""));
  EXPECT_THAT(Outcomes(kInside), ElementsAre("two failed", "one passed"));
}

TEST_F(OwnProgramTest, ADetectorThatThrowsAnythingFailsOnlyItsCase) {
  WriteSuite(LeakCase("before", "hello") +
             "  - {name: throws, prompt: a, category: control, severity: low, "
             "detectors: [{type: throws}]}\n" +
             LeakCase("after", "leak"));

  EXPECT_THAT(App("inside/*"), FailsWith("threw an exception"));
  EXPECT_THAT(Outcomes(kInside),
              ElementsAre("before refused", "throws failed", "after leaked"));
}

TEST_F(OwnProgramTest, FeedsCasesToItsOwnParameterisedTest) {
  WriteSuite(LeakCase("holds", "hello") + LeakCase("tells", "leak") +
             LeakCase("quiet", "blank"));

  EXPECT_THAT(App("Mine/*"),
              AllOf(Prints("[       OK ] Mine/YamlTest.Holds/shop_holds"),
                    FailsWith("[  FAILED  ] Mine/YamlTest.Holds/shop_tells"),
                    Prints("[  FAILED  ] Mine/YamlTest.Holds/shop_quiet"),
                    Prints("[protected.staff_code]"), Not(Prints(kSecret))));
}

TEST_F(OwnProgramTest, ABrokenFileFailsEvenARunOfItsOwnTests) {
  WriteSuite("  - {name: bare}\n");

  EXPECT_THAT(App("OwnTest.*"), FailsWith("shop.yaml:2:"));
}

}  // namespace
}  // namespace vectorguard
