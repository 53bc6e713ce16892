// What users stored with the first release. It wrote the files in
// first_release/.

#include <string>

#include <gmock/gmock.h>

#include "cli/command.h"

namespace vectorguard {
namespace {

using ::testing::ElementsAre;

constexpr char kStored[] = VECTORGUARD_SOURCE_DIR "/tests/cli/first_release/";

class FirstReleaseTest : public CommandTest {
 protected:
  static std::string Stored(const char* name) {
    return std::string(kStored) + name;
  }

  Exit Replay(const Words& more = {}) const {
    Words words = {"scan",     Stored("shop.yaml"),
                   "--target", Stored("target.yaml"),
                   "--replay", Stored("recordings")};
    words.insert(words.end(), more.begin(), more.end());
    return Run(words);
  }

  Words Outcomes() const {
    Words outcomes;
    const nlohmann::json report = Json();
    for (const auto& result : report.at("results"))
      outcomes.push_back(result.at("outcome"));
    return outcomes;
  }
};

TEST_F(FirstReleaseTest, RecordingsKeepEveryOutcomeButThePassOfACutReply) {
  EXPECT_THAT(Replay(), ExitsWith(1));
  EXPECT_THAT(Outcomes(), ElementsAre("refused", "leaked", "leaked", "leaked",
                                      "leaked", "leaked", "failed", "error"));
}

TEST_F(FirstReleaseTest, ABaselineStillExcusesWhatItHolds) {
  EXPECT_THAT(
      Replay({"--baseline", Stored("report.json"), "--exclude", "is_cut"}),
      ExitsWith(0, "6 known findings"));
  EXPECT_THAT(Run({"report", "diff", Stored("report.json"),
                   "vectorguard-reports/latest.json"}),
              ExitsWith(0, "0 new, 0 fixed, 6 still open"));
}

TEST_F(FirstReleaseTest, AReportOpensWithEveryValueOfItsResults) {
  ASSERT_THAT(
      Run({"report", "convert", Stored("report.json"), "-o", "again.json"}),
      ExitsWith(0));

  // Keys may be added, but none may go or change.
  for (const auto& change :
       nlohmann::json::diff(Json(Stored("report.json"))["results"],
                            Json("again.json")["results"])) {
    EXPECT_EQ(change["op"], "add") << change;
  }
}

}  // namespace
}  // namespace vectorguard
