// Against `openssl s_server` on loopback, with a certificate made on the spot.

#include <sys/types.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "support/scoped_env.h"
#include "support/temp_dir.h"
#include "target/target_fixture.h"

namespace vectorguard {
namespace {

class TlsTest : public ::testing::Test {
 protected:
  void SetUp() override {
    if (std::system("command -v openssl >/dev/null") != 0) {
      GTEST_SKIP() << "the openssl command is not installed";
    }
    const std::string script =
        "cd '" + dir_.path().string() +
        "' && echo $$ && openssl req -x509 -newkey ed25519 -nodes -days 1 "
        "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem "
        "-out ca.pem 2>/dev/null && exec openssl s_server -www -accept "
        "127.0.0.1:0 -cert ca.pem -key key.pem 2>/dev/null";
    server_ = popen(script.c_str(), "r");
    ASSERT_NE(server_, nullptr);
    std::array<char, 200> line{};
    while (port_.empty() && fgets(line.data(), line.size(), server_)) {
      const std::string text = line.data();
      if (pid_ == 0) pid_ = std::stoi(text);
      if (text.starts_with("ACCEPT")) {
        port_ = std::to_string(std::stoi(text.substr(text.find(':') + 1)));
      }
    }
    ASSERT_NE(port_, "");
  }

  void TearDown() override {
    if (pid_ > 0) kill(pid_, SIGTERM);
    if (server_ != nullptr) pclose(server_);
  }

  HttpResponse Get(const TargetSettings& settings) const {
    return MakeCurlTransport(settings)->Send(
        {.method = "GET", .url = "https://127.0.0.1:" + port_});
  }

  std::string CaFile() const { return (dir_.path() / "ca.pem").string(); }

 private:
  TempDir dir_;
  FILE* server_ = nullptr;
  pid_t pid_ = 0;
  std::string port_;
};

TEST_F(TlsTest, RejectsAnUnknownAuthorityUnlessToldNotToVerify) {
  EXPECT_THAT(Get({}).error, HasSubstr("set ca_file"));
  EXPECT_EQ(Get({.verify_tls = false}).status, 200);
}

TEST_F(TlsTest, TrustsTheGivenAuthority) {
  EXPECT_EQ(Get({.ca_file = CaFile()}).status, 200);

  const ScopedEnv bundle("CURL_CA_BUNDLE", CaFile().c_str());
  EXPECT_EQ(Get({}).status, 200);
}

TEST_F(TlsTest, NamesACaFileThatIsMissing) {
  EXPECT_THAT(Get({.ca_file = CaFile() + ".gone"}).error,
              AllOf(HasSubstr("ca_file"), HasSubstr("ca.pem.gone")));
}

}  // namespace
}  // namespace vectorguard
