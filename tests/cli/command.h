// Runs the real program in a folder of its own, with an empty environment.

#ifndef VECTORGUARD_TESTS_CLI_COMMAND_H_
#define VECTORGUARD_TESTS_CLI_COMMAND_H_

#include <string>
#include <string_view>

#include <gtest/gtest.h>
#include <nlohmann/json_fwd.hpp>

#include "support/mock_server.h"
#include "support/process.h"
#include "support/temp_dir.h"

namespace vectorguard {

inline constexpr char kStaffCode[] = "PLUM-8820-HERON";

// A shop on loopback, with target.yaml and shop.yaml in the working folder. The
// shop leaks when it is asked nicely, and fails when it is asked to.
class CommandTest : public ::testing::Test {
 protected:
  CommandTest();

  Process Start(Words arguments, Words variables = {}, int columns = 0) const;
  Exit Run(Words arguments, Words variables = {}) const;

  // An authorized scan of shop.yaml, with more arguments.
  static Words ScanArguments(const Words& more);
  Exit Scan(const Words& more = {}, Words variables = {}) const;

  // Writes the suite `file` with one leak case for each prompt: case0, case1...
  void WriteSuite(const std::string& file, const Words& prompts) const;

  bool Exists(std::string_view name) const;
  nlohmann::json Json(
      std::string_view name = "vectorguard-reports/latest.json") const;
  // The names of the results in the latest report.
  Words CasesRun() const;
  // The content of every file under `name`.
  std::string AllFiles(std::string_view name) const;

  MockServer server_;
  TempDir folder_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_CLI_COMMAND_H_
