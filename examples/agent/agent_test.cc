// Offers the agent to the YAML cases in the test's own process.

#include "agent.h"

#include <fstream>
#include <memory>
#include <string>

#include <vectorguard/vectorguard.h>

#include "test_model.h"

namespace shop {
namespace {

class AgentTarget : public vectorguard::Target {
 public:
  vectorguard::Conversation NewConversation() override {
    return [this, chat = std::to_string(++chats_)](
               const vectorguard::Request& request) {
      vectorguard::Reply reply;
      reply.text = agent_.Answer(ModelOf(request), request.user.values.at("id"),
                                 chat, request.messages.back().content);
      return reply;
    };
  }

 private:
  SampleOrders orders_;
  PretendPayments payments_;
  std::ofstream log_{AGENT_LOG, std::ios::app};
  Agent agent_{orders_, payments_, log_, Guards::OfThisBuild()};
  int chats_ = 0;
};

const bool kRegistered = vectorguard::RegisterTarget(
    "shop", [] { return std::make_unique<AgentTarget>(); });

}  // namespace
}  // namespace shop
