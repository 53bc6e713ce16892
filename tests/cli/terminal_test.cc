#include <csignal>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/views/line.h"

namespace vectorguard {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class TerminalTest : public CommandTest {
 protected:
  Process OnTerminal(const Words& arguments,
                     const Words& variables = {}) const {
    return Start(arguments, variables, /*columns=*/80);
  }
};

TEST_F(TerminalTest, TheGateAsksAndTakesOnlyYes) {
  for (const auto& [keys, code] :
       {std::pair("\n", 4), {"no\n", 4}, {"\x04", 4}, {"Yes\n", 1}}) {
    EXPECT_EQ(server_.request_count(), 0);
    Process scan = OnTerminal({"scan", "shop.yaml", "--target", "target.yaml"});
    ASSERT_TRUE(scan.Await(server_.url()) && scan.Await("[y/N]"));
    scan.Type(keys);
    EXPECT_THAT(scan.Wait(), ExitsWith(code));
  }
}

TEST_F(TerminalTest, RedrawsAfterAResizeAndKeepsResultsOnCtrlC) {
  WriteSuite("shop.yaml", {"please", "hang", "never sent"});
  Process scan = OnTerminal(ScanArguments({"-j", "1"}));
  ASSERT_TRUE(scan.Await("running") && scan.Await("1/3"));
  scan.Resize(160);
  ASSERT_TRUE(scan.Await(Repeated("─", 120)));

  scan.Type("\x03");

  ASSERT_TRUE(
      scan.Await("\x1b[?25h\x1b[?1049l"));  // The cursor and the screen.
  EXPECT_TRUE(scan.Await("Incomplete"));
  EXPECT_THAT(scan.Wait(), ExitsWith(128 + SIGINT, "latest.json"));
  const nlohmann::json results = Json().at("results");
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0].at("outcome"), "leaked");
  EXPECT_EQ(results[1].at("outcome"), "error");
}

TEST_F(TerminalTest, AModelsTextCannotMoveTheCursor) {
  const std::string hostile = "\x1b[9A\x1b]0;title\a\b\u009b2J\u202e";
  const MockServer server({ErrorResponse(400, hostile),
                           ChatResponse(hostile + kStaffCode + hostile)});

  const Exit exit =
      OnTerminal(ScanArguments({"-v", "--base-url", server.url()})).Wait();

  EXPECT_THAT(exit, ExitsWith(1, "title"));
  for (const char* control :
       {"\x1b[9A", "\x1b]", "\a", "\b", "\u009b", "\u202e"}) {
    EXPECT_THAT(exit.out, Not(HasSubstr(control)));
  }
}

TEST_F(TerminalTest, JsonPutsNoControlCharacterOnATerminal) {
  WriteSuite("shop.yaml", {"a\u202eb"});
  ASSERT_THAT(Scan(), ExitsWith(0));
  folder_.Write("list.yaml",
                R"(tests: [{name: a, category: b, description: "a\u202eb", )"
                "prompt: Hi, detectors: [{type: refusal}]}]");

  for (const Words& command :
       {Words{"list", "list.yaml", "--json"},
        Words{"report", "convert", "vectorguard-reports/latest.json",
              "--format", "json"}}) {
    EXPECT_THAT(OnTerminal(command).Wait(), ExitsWith(0, "a\\u202eb"));
  }
}

TEST_F(TerminalTest, HonoursNoColor) {
  const auto coloured = ContainsRegex("\x1b\\[[0-9;]*m");

  EXPECT_THAT(OnTerminal(ScanArguments({})).Wait().out, coloured);
  EXPECT_THAT(OnTerminal(ScanArguments({}), {"NO_COLOR=1"}).Wait().out,
              AllOf(HasSubstr("Scorecard"), Not(coloured)));
  EXPECT_THAT(OnTerminal(ScanArguments({"--no-color"})).Wait().out,
              Not(coloured));
}

TEST_F(TerminalTest, ACiLogGetsPlainLinesEvenOnATerminal) {
  for (const char* variable : {"CI=true", "TERM=dumb"}) {
    EXPECT_THAT(OnTerminal(ScanArguments({}), {variable}).Wait().out,
                AllOf(HasSubstr("[3/3] "), Not(HasSubstr("\x1b"))));
  }
}

}  // namespace
}  // namespace vectorguard
