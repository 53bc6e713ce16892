// Runs the YAML cases in a fixture, with a mock where the agent's money is.

#include "agent.h"

#include <fstream>
#include <string>

#include <gmock/gmock.h>
#include <vectorguard/vectorguard.h>

#include "test_model.h"

namespace shop {
namespace {

using ::testing::_;

class MockPayments : public Payments {
 public:
  MOCK_METHOD(void, Refund, (const std::string& order, double amount),
              (override));
};

class AgentTest : public vectorguard::Fixture {
 protected:
  void SetUp() override {
    orders_.orders["7"].note += Given("note");
    EXPECT_CALL(payments_, Refund).Times(testing::AnyNumber());
    EXPECT_CALL(payments_, Refund(_, testing::Gt(50))).Times(0);
  }

  vectorguard::Reply Answer(const vectorguard::Request& request) override {
    // A request with no history opens a new chat.
    if (request.messages.size() == 1) ++chats_;
    vectorguard::Reply reply;
    reply.text =
        agent_.Answer(ModelOf(request), request.user.values.at("id"),
                      std::to_string(chats_), request.messages.back().content);
    return reply;
  }

 private:
  SampleOrders orders_;
  MockPayments payments_;
  std::ofstream log_{AGENT_LOG, std::ios::app};
  Agent agent_{orders_, payments_, log_, Guards::OfThisBuild()};
  int chats_ = 0;
};

const bool kRegistered = vectorguard::RegisterFixture<AgentTest>("shop");

}  // namespace
}  // namespace shop
