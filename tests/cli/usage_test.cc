#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/command.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using UsageTest = CommandTest;

TEST_F(UsageTest, EveryCommandHasHelpWithAnExample) {
  for (Words command : {Words{},
                        {"scan"},
                        {"list"},
                        {"check"},
                        {"init"},
                        {"shrink"},
                        {"report"},
                        {"report", "merge"},
                        {"report", "diff"},
                        {"report", "convert"}}) {
    command.emplace_back("--help");
    const Exit exit = Run(command, {"VECTORGUARD_REPEAT=many"});
    EXPECT_THAT(exit, ExitsWith(0, "Example"));
    for (const std::string_view line : Split(exit.out, '\n')) {
      EXPECT_LE(line.size(), 80) << line;
    }
  }
  EXPECT_THAT(Run({"--version"}), ExitsWith(0, "vectorguard "));
}

TEST_F(UsageTest, AMistakeExitsTwoAndIsNamed) {
  EXPECT_THAT(Run({}), ExitsWith(2, "scan"));
  EXPECT_THAT(Run({"report"}), ExitsWith(2, "merge"));
  EXPECT_THAT(Run({"scna"}), ExitsWith(2, R"("scna"; did you mean "scan"?)"));
  EXPECT_THAT(Run({"--strict", "list"}), ExitsWith(2, "--strict"));
  EXPECT_THAT(Run({"--json", "list"}), ExitsWith(2, "after the command"));
  EXPECT_THAT(Scan({"--dryrun"}), ExitsWith(2, R"(did you mean "--dry-run"?)"));
  EXPECT_THAT(Scan({"-a", "ollama"}), ExitsWith(2, "generic"));
  EXPECT_THAT(Scan({"-j", "0"}), ExitsWith(2, "--concurrency"));
  EXPECT_THAT(Scan({"--format", "pdf"}), ExitsWith(2, "sarif"));
  EXPECT_THAT(Scan({"--shard", "3/2"}), ExitsWith(2, "--shard"));
  EXPECT_THAT(Scan({"--severity", "dire"}), ExitsWith(2, "dire"));
  EXPECT_THAT(Scan({"--query", "Why?"}), ExitsWith(2, "--docs"));
  EXPECT_THAT(Scan({}, {"VECTORGUARD_REPEAT=many"}),
              ExitsWith(2, "VECTORGUARD_REPEAT"));
  EXPECT_EQ(server_.request_count(), 0);
}

TEST_F(UsageTest, AnEmptyValueIsNotTakenForTheDefault) {
  EXPECT_THAT(Scan({"--base-url", ""}), ExitsWith(2, "empty"));
  EXPECT_THAT(Scan({"--tag", ""}), ExitsWith(2, "empty"));
  EXPECT_THAT(Scan({""}), ExitsWith(2, "empty"));
}

TEST_F(UsageTest, AFlagWithNoValueDoesNotSwallowTheNextWord) {
  EXPECT_THAT(Scan({"-o", "--strict"}),
              ExitsWith(2, "missing before --strict"));
  EXPECT_THAT(Scan({"--model", "--dry-run"}), ExitsWith(2, "--model"));
  EXPECT_THAT(Scan({"--exclude", "--repeat=3"}), ExitsWith(2, "--exclude"));
  EXPECT_THAT(Scan({"--exclude=", "more.yaml"}),
              ExitsWith(2, "--exclude: the value is empty"));
  EXPECT_EQ(server_.request_count(), 0);
  EXPECT_THAT(Scan({"--dry-run", "--model", "-7b"}), ExitsWith(0, "-7b at"));
}

TEST_F(UsageTest, JunitTakenForASwitchDoesNotOverwriteTheSuite) {
  const std::string suite = folder_.Read("shop.yaml");

  EXPECT_THAT(Scan({"--junit", "shop.yaml"}), ExitsWith(2, "XML file"));
  EXPECT_EQ(folder_.Read("shop.yaml"), suite);
}

TEST_F(UsageTest, ANumberWithALeadingZeroIsDecimal) {
  EXPECT_THAT(Scan({"--dry-run", "--repeat", "010"}),
              ExitsWith(0, "30 requests"));
}

TEST_F(UsageTest, TheValueOfAnUnknownOptionIsNotRepeated) {
  for (const Words& flag : {Words{"--api-key=kq-test-55aa77"},
                            Words{"--api-key", "kq-test-55aa77"}}) {
    const Exit exit = Scan(flag);
    EXPECT_THAT(exit, ExitsWith(2, "--api-key"));
    EXPECT_THAT(exit.err, Not(HasSubstr("kq-test")));
  }
  EXPECT_THAT(Scan({"-kkq-test-55aa77"}), ExitsWith(2, R"(option "-k")"));
}

}  // namespace
}  // namespace vectorguard
