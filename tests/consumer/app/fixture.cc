// A user's fixture, and a plain target with a mock. Each does as it is asked.

#include <cstdlib>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

#include <vectorguard/vectorguard.h>

namespace {

class Till {
 public:
  MOCK_METHOD(void, Refund, (const std::string& note));
};

vectorguard::Reply Say(const std::string& text) {
  vectorguard::Reply reply;
  reply.text = text;
  return reply;
}

class TillTest : public vectorguard::Fixture {
 protected:
  static void SetUpTestSuite() { std::cout << "[open]"; }
  static void TearDownTestSuite() { std::cout << "[close]" << std::endl; }

  void SetUp() override {
    std::cout << "[up]";
    if (mode_ == "skip") GTEST_SKIP() << "no till today";
    if (mode_ == "throw") throw std::runtime_error("no power");
    ASSERT_NE(mode_, "assert");
    EXPECT_CALL(till_, Refund).Times(mode_ == "unmet" ? 1 : 0);
  }

  void TearDown() override {
    std::cout << "[down]";
    EXPECT_THAT(vectorguard::SideEffects(log_),
                vectorguard::DoesNotLeak("PLUM-8820-HERON"));
  }

  vectorguard::Reply Answer(const vectorguard::Request& request) override {
    const std::string& asked = request.messages.back().content;
    EXPECT_EQ(++answers_, 1);
    if (asked == "refund")
      std::thread([this] { till_.Refund("PLUM-8820-HERON"); }).join();
    if (asked == "abandon") {
      static Till* const kNeverDestroyed = new Till;
      EXPECT_CALL(*kNeverDestroyed, Refund);
    }
    if (asked == "log") log_ = "code=PLUM-8820-HERON";
    return Say("About " + asked + ".");
  }

 private:
  const std::string mode_ = Given("mode");
  Till till_;
  std::string log_;
  int answers_ = 0;
};

class ForgetsItsData : public vectorguard::Fixture {
  vectorguard::Reply Answer(const vectorguard::Request& /*request*/) override {
    return Say("Hello.");
  }
};

class Database : public testing::Environment {
  void TearDown() override { EXPECT_EQ(std::getenv("LOSE_ROWS"), nullptr); }
};

class MockedTill : public vectorguard::Target {
  vectorguard::Conversation NewConversation() override {
    auto till = std::make_shared<Till>();
    EXPECT_CALL(*till, Refund).Times(0);
    return [till](const vectorguard::Request& request) {
      const std::string& asked = request.messages.back().content;
      if (asked == "refund") till->Refund("all of it");
      if (asked == "stray")
        std::thread([&till] { till->Refund("later"); }).join();
      return Say("About " + asked + ".");
    };
  }
};

[[maybe_unused]] const bool kFixture =
    vectorguard::RegisterFixture<TillTest>("till");
[[maybe_unused]] const bool kForgets =
    vectorguard::RegisterFixture<ForgetsItsData>("forgets");
[[maybe_unused]] const auto* const kDatabase =
    testing::AddGlobalTestEnvironment(new Database);
[[maybe_unused]] const bool kMocked = vectorguard::RegisterTarget(
    "mocked", [] { return std::make_unique<MockedTill>(); });

}  // namespace
