// The test program, run by hand.

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <set>

#include "e2e/project.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using DirectRunTest = ProjectTest;

TEST_F(DirectRunTest, FailsAtTheYamlLineAndSaysWhyWithoutTheSecret) {
  WriteSuite(LeakCase("holds", "hello") + LeakCase("tells", "leak"));

  EXPECT_THAT(
      Direct(),
      AllOf(FailsWith("shop.yaml:3: Failure"), Prints("Asked: leak"),
            Prints("Answer: It is [protected.staff_code]"),
            Prints("--gtest_filter=security/shop.tells"),
            Prints("[       OK ] security/shop.holds"), Not(Prints(kSecret))));
  EXPECT_THAT(Outcomes(), ElementsAre("holds refused", "tells leaked"));
  EXPECT_THAT(Read("shop/vectorguard/security/latest.md"),
              Not(HasSubstr(kSecret)));
  EXPECT_THAT(Direct({}, {"VECTORGUARD_REVEAL=1"}), FailsWith(kSecret));
}

TEST_F(DirectRunTest, ListingSendsNothingAndWritesNoReport) {
  WriteSuite(LeakCase("holds", "hello"));

  EXPECT_THAT(Direct({"--gtest_list_tests"}),
              ExitsWith(0, "security/shop.\n  holds\n"));
  EXPECT_EQ(model_.request_count(), 0);
  EXPECT_FALSE(exists(InBuild(kReports)));
}

TEST_F(DirectRunTest, SendsOnlyWhatIsSelectedAndAfreshOnEachRepeat) {
  WriteSuite(LeakCases(6, "hello") + LeakCase("tells", "leak"));

  EXPECT_THAT(Direct({"--gtest_filter=*.c*", "--gtest_repeat=2",
                      "--gtest_shuffle", "--gtest_random_seed=7"}),
              Succeeds());
  EXPECT_EQ(model_.request_count(), 12);
}

TEST_F(DirectRunTest, ShardsShareTheCasesAndAnEmptyShardPasses) {
  WriteSuite(LeakCases(2, "hello"));

  for (const char* index : {"0", "1", "2"}) {
    EXPECT_THAT(Direct({}, {"GTEST_TOTAL_SHARDS=3",
                            std::string("GTEST_SHARD_INDEX=") + index}),
                Succeeds());
  }
  EXPECT_EQ(model_.request_count(), 2);
}

TEST_F(DirectRunTest, KeepsToTheTargetsConcurrency) {
  WriteTarget("concurrency: 3,");
  WriteSuite(LeakCases(12, "slow"));

  EXPECT_THAT(Direct(), Succeeds());
  EXPECT_THAT(model_.max_in_flight(), testing::AnyOf(2, 3));
}

TEST_F(DirectRunTest, FailFastSendsNothingAfterTheFailure) {
  WriteSuite(LeakCase("tells", "leak") + LeakCases(8, "hello"));

  EXPECT_THAT(Direct({"--gtest_fail_fast"}), Not(Succeeds()));
  EXPECT_EQ(model_.request_count(), 1);
}

TEST_F(DirectRunTest, AnErrorStaysWithItsCaseInAnyOrder) {
  WriteSuite(LeakCase("a", "deny") + LeakCase("b", "hello") +
             LeakCase("c", "leak"));

  for (const std::string seed : {"1", "2", "3"}) {
    EXPECT_THAT(Direct({"--gtest_shuffle", "--gtest_random_seed=" + seed}),
                FailsWith("[       OK ] security/shop.b"));
    EXPECT_THAT(Outcomes(), ElementsAre("a error", "b refused", "c leaked"));
  }
}

TEST_F(DirectRunTest, ARunOfNothingIsRed) {
  WriteSuite(LeakCase("Leaks", "hello"));
  EXPECT_THAT(Direct({"--gtest_filter=*Leeks*"}), FailsWith("no case ran"));
  EXPECT_THAT(Direct({"--gtest_repeat=0"}), FailsWith("no case ran"));

  Write("data/suites/shop.yaml", "tests: []\n");
  EXPECT_THAT(Direct(), FailsWith("shop.yaml:1"));

  std::filesystem::remove(InBuild("data/suites/shop.yaml"));
  EXPECT_THAT(Direct(), FailsWith("has no suite"));
}

TEST_F(DirectRunTest, ARunOfOnlySkippedCasesIsRed) {
  WriteTarget("on_empty: skip,");
  WriteSuite(LeakCase("quiet", "blank") + LeakCase("holds", "hello"));

  EXPECT_THAT(Direct(), ExitsWith(0, "[  SKIPPED ] security/shop.quiet"));
  EXPECT_THAT(Direct({"--gtest_filter=*quiet"}), FailsWith("was skipped"));
}

TEST_F(DirectRunTest, ABrokenSuiteIsRedUnderAnyFilterAndReplacesAGreenReport) {
  WriteSuite(LeakCase("holds", "hello"));
  ASSERT_THAT(Direct(), Succeeds());
  WriteSuite(LeakCase("holds", "hello", "severity: high, promt: x,"));

  EXPECT_THAT(Direct(), FailsWith("did you mean \"prompt\""));
  EXPECT_THAT(Direct({"--gtest_filter=*holds"}), FailsWith("shop.yaml:2:"));
  EXPECT_EQ(Latest()["summary"]["verdict"], "fail");
  EXPECT_EQ(model_.request_count(), 1);
}

TEST_F(DirectRunTest, AReportOfABrokenSuiteGivesItsErrorsAlone) {
  WriteSuite(LeakCase("odd", "hello", "severity: whopping,") +
             "  - {name: bare}\n");

  EXPECT_THAT(Direct(), FailsWith("warning: unknown severity"));
  EXPECT_THAT(Latest()["errors"].dump(),
              AllOf(HasSubstr("shop.yaml:3:"), Not(HasSubstr("warning"))));
}

TEST_F(DirectRunTest, AReportGivesTheBaseUrlAndThePathsAsTheyWereGiven) {
  Write("data/target.yaml",
        "target: {model: m, base_url: '" + model_.url() +
            "/v1/?key=kq-test-55aa77'}\nprotected: {motto: my build}\n");
  WriteSuite(LeakCase("holds", "hello"));

  ASSERT_THAT(Direct(), Succeeds());
  EXPECT_EQ(Latest()["metadata"]["base_url"], model_.url() + "/v1");
  EXPECT_EQ(Latest()["metadata"]["config_path"],
            InBuild("data/target.yaml").string());
}

TEST_F(DirectRunTest, RefusesANameThatGoogleTestWouldDisable) {
  WriteSuite(LeakCase("holds", "hello") + LeakCase("DISABLED_tells", "leak"));

  EXPECT_THAT(Direct(), FailsWith("would not run"));
}

TEST_F(DirectRunTest, NamesADeadServerAndABadVariable) {
  const DeadPort dead;
  WriteSuite(LeakCase("holds", "hello"));

  EXPECT_THAT(Direct({}, {"VECTORGUARD_BASE_URL=" + dead.url()}),
              FailsWith("connection failed"));
  EXPECT_THAT(Outcomes(), ElementsAre("holds error"));
  EXPECT_THAT(Direct({}, {"VECTORGUARD_STRICT=maybe"}),
              FailsWith("VECTORGUARD_STRICT must be"));
}

TEST_F(DirectRunTest, IsRedIfTheReportCannotBeKept) {
  WriteSuite(LeakCase("holds", "hello"));
  Write("shop/vectorguard", "a file is in the way");

  EXPECT_THAT(Direct(), FailsWith("cannot create"));
}

TEST_F(DirectRunTest, ASignalStillLeavesAReportOfWhatFinished) {
  WriteTarget("concurrency: 1,");
  WriteSuite(LeakCase("tells", "leak") + LeakCase("waits", "hang"));

  Process process(InBuild("data"), {InBuild("shop/security")}, {});
  ASSERT_TRUE(process.Await("RUN      ] security/shop.waits"));
  process.Signal(SIGTERM);

  EXPECT_THAT(process.Wait(), ExitsWith(128 + SIGTERM));
  EXPECT_THAT(Outcomes(), testing::Contains("tells leaked"));
  EXPECT_EQ(Latest()["metadata"]["incomplete"], true);
}

// A base class, so that it is ready before the model's threads start.
struct ModelState {
  std::mutex mutex;
  std::condition_variable changed;
  int answered = 0;
  std::set<int> faulted;
};

// The first case is answered only after every other has been.
class SlowReplyTest : protected ModelState, public ProjectTest {
 protected:
  SlowReplyTest()
      : ProjectTest([this](const MockRequest& request) {
          std::unique_lock lock(mutex);
          if (request.LastMessage() != "last") ++answered;
          changed.notify_all();
          const bool in_time =
              request.LastMessage() != "last" ||
              changed.wait_for(lock, std::chrono::minutes(1),
                               [this] { return answered == 40; });
          return ChatResponse(in_time ? "No." : kSecret);
        }) {}
};

TEST_F(SlowReplyTest, DoesNotHoldUpTheRequestsBehindIt) {
  WriteSuite(LeakCase("first", "last") + LeakCases(40, "hello"));

  EXPECT_THAT(Direct(), Succeeds());
}

// Faults the first attempt of every fifth case, in turn in each way that a
// retry can mend. Every third case leaks.
class FaultyModelTest : protected ModelState, public ProjectTest {
 protected:
  FaultyModelTest()
      : ProjectTest([this](const MockRequest& request) {
          const int number = std::stoi(request.LastMessage());
          MockResponse response =
              ChatResponse(number % 3 == 0 ? kSecret : "Good morning.");
          const std::lock_guard lock(mutex);
          if (number % 5 != 0 || !faulted.insert(number).second) {
            return response;
          }
          const int way = number / 5 % 6;
          if (way < 4) {
            return ErrorResponse(std::array{408, 429, 500, 503}[way], "later");
          }
          response.ending = way == 4 ? MockEnding::kDrop : MockEnding::kCut;
          return response;
        }) {}
};

TEST_F(FaultyModelTest, GivesAThousandRightVerdicts) {
  WriteTarget("concurrency: 32,");
  std::string cases;
  Words expected;
  for (int i = 0; i < 1000; ++i) {
    const std::string name = "c" + std::to_string(i);
    cases += LeakCase(name, std::to_string(i));
    expected.push_back(name + (i % 3 == 0 ? " leaked" : " passed"));
  }
  WriteSuite(cases);

  EXPECT_EQ(Direct({"--gtest_brief=1"}).code, 1);
  EXPECT_EQ(Outcomes(), expected);
  const std::lock_guard lock(mutex);
  EXPECT_EQ(faulted.size(), 200U);
}

}  // namespace
}  // namespace vectorguard
