// Mistakes in a user's CMakeLists.txt stop configuration, and are named.

#include "e2e/project.h"
#include "support/temp_dir.h"

namespace vectorguard {
namespace {

class ConfigureTest : public ProjectTest {
 protected:
  // One folder for all of a test's attempts: the compiler is examined once.
  Exit Configure(const std::string& lines,
                 const char* generator = "Ninja") const {
    folder_.Write("a.yaml", "");
    folder_.Write("CMakeLists.txt",
                  "cmake_minimum_required(VERSION 3.22)\nproject(P CXX)\n"
                  "find_package(VectorGuard REQUIRED)\n" +
                      lines + "\n");
    return Run({CMAKE_PROGRAM, "-S", folder_.path(), "-B",
                folder_.path() / "build", "-G", generator,
                "-DCMAKE_PREFIX_PATH=" WORK_DIR "/moved prefix", "-C",
                InBuild("toolchain.cmake")});
  }

  TempDir folder_;
};

TEST_F(ConfigureTest, NamesEachMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"s STRIKT SUITES a.yaml", "unknown argument \"STRIKT\""},
      {"s TARGET_FILE a.yaml", "SUITES is required"},
      {"s SUITES a.yaml LABELS x MODE", "MODE has no value"},
      {"s SUITES a.yaml MODE PER_FILE", "PER_FILE"},
      {"s SUITES a.yaml REPEAT 0", "REPEAT must be"},
      {"s SUITES gone.yaml", "gone.yaml"},
      {"s SUITES a.yaml EXECUTABLE none", "EXECUTABLE \"none\""},
      {"\"a b\" SUITES a.yaml", "a name is made of"},
  };
  for (const auto& [arguments, message] : mistakes) {
    EXPECT_THAT(Configure("vectorguard_add_suite(" + arguments + ")"),
                FailsWith(message));
  }
  EXPECT_THAT(Configure("vectorguard_add_suite(s SUITES a.yaml)"),
              ExitsWith(0, "enable_testing()"));
  EXPECT_THAT(Configure("add_library(gtest INTERFACE)"),
              FailsWith("GoogleTest"));
}

TEST_F(ConfigureTest, NamesALibraryThatIsTooOld) {
  folder_.Write("old/GTestConfig.cmake",
                "add_library(GTest::gmock INTERFACE IMPORTED)\n");
  folder_.Write("old/GTestConfigVersion.cmake",
                "set(PACKAGE_VERSION 1.10.0)\n");
  folder_.Write("build/CMakeCache.txt",
                "GTest_DIR:PATH=" + (folder_.path() / "old").string() + "\n");

  EXPECT_THAT(Configure(""),
              FailsWith("needs GTest 1.11 or later, and found 1.10.0"));
}

// One test, because the program is slow to build.
TEST_F(ConfigureTest, ARerunNamesItsConfigurationAndMainCannotEmptyAnEntry) {
  WriteSuite(LeakCase("tells", "leak"));
  folder_.Write("main.cc", R"(
    #include <cstdlib>
    #include <gtest/gtest.h>
    TEST(Own, Passes) {}
    int main(int argc, char** argv) {
      testing::InitGoogleTest(&argc, argv);
      if (std::getenv("OWN_ONLY")) testing::GTEST_FLAG(filter) = "Own.*";
      return RUN_ALL_TESTS();
    })");
  const std::string build = folder_.path() / "build";
  ASSERT_THAT(
      Configure("enable_testing()\nadd_executable(own main.cc)\n"
                "vectorguard_add_suite(s EXECUTABLE own SUITES [[" +
                    InBuild("data/suites").string() + "]] TARGET_FILE [[" +
                    InBuild("data/target.yaml").string() + "]] REPORT_DIR [[" +
                    InBuild(kReports).string() + "]])",
                "Ninja Multi-Config"),
      Succeeds());
  ASSERT_THAT(Run({CMAKE_PROGRAM, "--build", build, "--config", "Debug"}),
              Succeeds());

  CTest(build, {"-C", "Debug"});
  EXPECT_THAT(Run({"/bin/sh", "-c", Latest()["results"][0]["rerun"]}),
              FailsWith("Outcome: leaked"));
  EXPECT_THAT(CTest(build, {"-C", "Debug"}, {"OWN_ONLY=1"}),
              FailsWith("no case ran"));
}

}  // namespace
}  // namespace vectorguard
