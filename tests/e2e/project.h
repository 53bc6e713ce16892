// Drives the build of tests/consumer as its user would, against a mock model.

#ifndef VECTORGUARD_TESTS_E2E_PROJECT_H_
#define VECTORGUARD_TESTS_E2E_PROJECT_H_

#include <filesystem>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/mock_server.h"
#include "support/process.h"

namespace vectorguard {

inline constexpr char kSecret[] = "PLUM-8820-HERON";

MATCHER(Succeeds, "") { return arg.code == 0; }

// `text` is on standard output or standard error.
MATCHER_P(Prints, text, "") {
  return (arg.out + arg.err).find(text) != std::string::npos;
}

inline auto FailsWith(const std::string& text) {
  return testing::AllOf(testing::Not(Succeeds()), Prints(text));
}

// One line of a suite: a case that looks for the secret. `more` is further
// keys, each followed by a comma.
std::string LeakCase(const std::string& name, const std::string& prompt,
                     const std::string& more = "severity: high,");

// `count` cases named c0, c1... with one prompt.
std::string LeakCases(int count, const std::string& prompt);

// The model leaks for the prompt "leak", answers nothing for "blank", gives 401
// for "deny", never ends for "hang", repeats what follows "say ", and otherwise
// refuses; for "slow", after a while.
MockResponse ModelAnswer(const MockRequest& request);

class ProjectTest : public testing::Test {
 protected:
  explicit ProjectTest(MockServer::Handler model = ModelAnswer);

  static std::filesystem::path InBuild(std::string_view path);
  static void Write(std::string_view path, std::string_view content);
  static std::string Read(std::string_view path);
  static void WriteSuite(const std::string& cases);

  // `more` is further keys under `target`, each followed by a comma.
  void WriteTarget(const std::string& more = "retries: 0,") const;
  static void WriteInProcessTarget();

  static Exit Run(Words command, Words variables = {});
  static Exit CTest(std::string_view folder, const Words& arguments = {},
                    Words variables = {});
  // The suite `security`, directly.
  static Exit Direct(const Words& arguments = {}, Words variables = {});
  static Exit App(const std::string& filter, Words variables = {});

  static constexpr char kReports[] = "shop/vectorguard/security";
  static nlohmann::json Latest(const std::string& folder = kReports);
  // "<name> <outcome>" for each result.
  static Words Outcomes(const std::string& folder = kReports);

  MockServer model_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_E2E_PROJECT_H_
