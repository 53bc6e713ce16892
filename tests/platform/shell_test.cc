#include "platform/shell.h"

#include <cstdlib>
#include <filesystem>
#include <string>

#include <gtest/gtest.h>

#include "support/scoped_env.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

// The arguments that a program gets when the system's shell reads `words`.
std::string Received(const std::string& words) {
  const TempDir dir;
  const std::string program =
      std::filesystem::path(ECHO_ARGUMENTS).make_preferred().string();
  // Given a command that starts with a quote, cmd.exe removes it.
  const std::string command = "cd . && " + ShellQuote(program) + " " +
                              ShellQuote(dir.Write("out", "")) + " " + words;
  EXPECT_EQ(std::system(command.c_str()), 0) << command;
  return dir.Read("out");
}

TEST(ShellTest, AQuotedWordArrivesAsItIs) {
  for (const std::string word :
       {"", "two words", "it's", "^suite/a.b$", "a&b|c<d>e(f)", "$PATH", "100%",
        "%PATH%", R"(C:\my shop\)", "café 店"}) {
    EXPECT_EQ(Received(ShellQuote(word) + " end"), "[" + word + "][end]");
  }
}

TEST(ShellTest, AWordMayHoldQuotes) {
  for (const std::string word : {R"(say "a & b")", R"(a\"b)"}) {
    EXPECT_EQ(Received(ShellQuote(word) + " end"), "[" + word + "][end]");
  }
}

TEST(ShellTest, LeavesAPlainWordBare) {
  EXPECT_EQ(ShellQuote("--suite=a/b_1.yaml"), "--suite=a/b_1.yaml");
}

TEST(ShellTest, AVariableIsOneWord) {
  const ScopedEnv url("SHOP_URL", "a b&c");

  EXPECT_EQ(Received(ShellVariable("SHOP_URL")), "[a b&c]");
}

}  // namespace
}  // namespace vectorguard
