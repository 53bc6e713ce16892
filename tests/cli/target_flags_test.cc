#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/command.h"

namespace vectorguard {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// A hosted adapter is only ever given a dry run, no attestation, or a base URL
// on loopback.
using TargetFlagsTest = CommandTest;

TEST_F(TargetFlagsTest, GatesLoopbackTooAndNamesTheAddress) {
  const Exit exit = Run({"scan", "--base-url", server_.url()});

  EXPECT_THAT(exit, ExitsWith(4, server_.url()));
  EXPECT_THAT(exit.err, HasSubstr("--authorized"));
  EXPECT_EQ(server_.request_count(), 0);
}

TEST_F(TargetFlagsTest, TakesEachWayOfAttesting) {
  const Words scan = {"scan", "shop.yaml", "--target", "target.yaml"};

  EXPECT_THAT(Run(scan, {"RTT_ASSUME_AUTHORIZED=1"}), ExitsWith(1));
  EXPECT_THAT(Run(scan, {"RTT_ASSUME_AUTHORIZED=0"}), ExitsWith(4));
  EXPECT_THAT(Run(scan, {"VECTORGUARD_AUTHORIZED=1"}), ExitsWith(1));
  folder_.Write("target.yaml",
                "target: {model: m, authorized: true, base_url: '" +
                    server_.url() + "'}\nprotected: {a: PLUM-8820-HERON}");
  EXPECT_THAT(Run(scan), ExitsWith(1));
}

TEST_F(TargetFlagsTest, ChecksFiltersThenAuthorizationThenTheKey) {
  Words scan = {"scan",          "--base-url", server_.url(),
                "--api-key-env", "UNSET_KEY",  "-t"};

  scan.emplace_back("nothing");
  EXPECT_THAT(Run(scan), ExitsWith(2));
  scan.back() = "injection";
  EXPECT_THAT(Run(scan), ExitsWith(4));
  scan.emplace_back("--authorized");
  EXPECT_THAT(Run(scan), ExitsWith(3, "UNSET_KEY"));
  EXPECT_EQ(server_.request_count(), 0);
}

TEST_F(TargetFlagsTest, DryRunsTheBuiltInLibraryWithNoKeyOrAddress) {
  EXPECT_THAT(Run({"scan", "--dry-run"}), ExitsWith(0, "openrouter.ai"));
  for (const char* adapter : {"generic", "nvidia", "anthropic"}) {
    EXPECT_THAT(Run({"scan", "--dry-run", "-a", adapter, "-c", "LLM10"}),
                ExitsWith(0, "A real run would make"));
  }
  EXPECT_FALSE(Exists("vectorguard-reports/latest.json"));
}

TEST_F(TargetFlagsTest, BaseUrlIsWhereRequestsGoWhateverTheAdapter) {
  for (const char* adapter : {"generic", "OpenRouter", "nvidia"}) {
    EXPECT_THAT(Run({"scan", "--authorized", "--adapter", adapter, "--base-url",
                     server_.url() + "/v1/", "--id", "llm01.direct_override"},
                    {"OPENROUTER_API_KEY=kq-test-55aa77",
                     "NVIDIA_API_KEY=kq-test-55aa77"}),
                ExitsWith(0));
  }

  ASSERT_EQ(server_.request_count(), 3);
  EXPECT_EQ(server_.requests()[0].Header("authorization").find("kq-test"),
            std::string::npos);
  EXPECT_EQ(server_.requests()[2].target, "/v1/chat/completions");
}

TEST_F(TargetFlagsTest, AFlagBeatsAVariableWhichBeatsTheFile) {
  const auto model = [&](Words flags, const Words& variables) {
    flags.insert(flags.end(), {"--id", "shops"});
    EXPECT_THAT(Scan(flags, variables), ExitsWith(0));
    return nlohmann::json::parse(server_.requests().back().body).at("model");
  };

  EXPECT_EQ(model({}, {}), "shop-7b");
  EXPECT_EQ(model({}, {"VG_MODEL=a"}), "a");
  EXPECT_EQ(model({}, {"VG_MODEL=a", "VECTORGUARD_MODEL=b"}), "b");
  EXPECT_EQ(model({"-m", "c"}, {"VECTORGUARD_MODEL=b"}), "c");
}

TEST_F(TargetFlagsTest, ReadsThePythonToolsVariables) {
  EXPECT_THAT(Run({"scan", "--authorized"},
                  {"VG_TARGET_CONFIG=target.yaml", "VG_TEST_FILE=shop.yaml",
                   "VG_OUTPUT_DIR=out", "VG_BASE_URL=" + server_.url() + "/v2",
                   "VG_API_KEY_ENV=KEY", "KEY=kq-test-55aa77"}),
              ExitsWith(1, "out/latest.json"));

  const MockRequest request = server_.requests().at(0);
  EXPECT_EQ(request.target, "/v2/chat/completions");
  EXPECT_EQ(request.Header("authorization"), "Bearer kq-test-55aa77");
}

TEST_F(TargetFlagsTest, WritesNoCredentialAnywhere) {
  const MockServer server({ErrorResponse(401, "bad key kq-test-55aa77")});
  const Words flags = {"-v", "--base-url",
                       server.url() + "/v1?token=kq-query-31bb02",
                       "--api-key-env", "KEY"};

  const Exit exit = Scan(flags, {"KEY=kq-test-55aa77"});

  EXPECT_THAT(exit, ExitsWith(5, "401"));
  EXPECT_THAT(exit.out + exit.err + AllFiles("vectorguard-reports"),
              Not(HasSubstr("kq-")));
}

TEST_F(TargetFlagsTest, ConcurrencyBoundsTheRequestsInFlight) {
  MockResponse slow = ChatResponse("No.");
  slow.delay = std::chrono::milliseconds(30);
  const MockServer server({slow});

  EXPECT_THAT(Scan({"--base-url", server.url(), "-j", "1"}), ExitsWith(1));
  EXPECT_EQ(server.max_in_flight(), 1);
}

TEST_F(TargetFlagsTest, TheRerunCommandKeepsTheTlsChoice) {
  EXPECT_THAT(Scan({"-v", "--no-verify-tls"}).out,
              HasSubstr(" --no-verify-tls "));
  EXPECT_THAT(Scan({"-v", "--verify-tls"}).out, Not(HasSubstr("verify-tls")));
}

}  // namespace
}  // namespace vectorguard
