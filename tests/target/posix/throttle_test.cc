#include "target/http/throttle.h"

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <vector>

#include <gtest/gtest.h>

#include "support/temp_dir.h"

namespace vectorguard {
namespace {

TEST(ThrottleTest, SpacesTheRequestsOfSeveralProcesses) {
  const TempDir dir;
  const auto start = std::chrono::steady_clock::now();
  std::vector<pid_t> children(4);
  for (pid_t& child : children) {
    child = fork();
    if (child != 0) continue;
    Throttle throttle({.requests_per_minute = 1200}, dir.path() / "state");
    _exit(throttle.Admit().ok() && throttle.Admit().ok() ? 0 : 1);
  }
  for (const pid_t child : children) {
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
  }

  EXPECT_GE(std::chrono::steady_clock::now() - start,
            7 * std::chrono::milliseconds(50));
}

}  // namespace
}  // namespace vectorguard
