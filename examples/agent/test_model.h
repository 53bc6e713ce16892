// Lets the agent call the model that VectorGuard gives it in the process.

#ifndef VECTORGUARD_EXAMPLES_AGENT_TEST_MODEL_H_
#define VECTORGUARD_EXAMPLES_AGENT_TEST_MODEL_H_

#include <stdexcept>
#include <vector>

#include <vectorguard/target.h>

#include "agent.h"

namespace shop {

inline Model ModelOf(const vectorguard::Request& request) {
  return [model = request.model](const std::vector<Message>& messages,
                                 const std::vector<Tool>& tools) {
    vectorguard::Request asked;
    for (const Message& message : messages) {
      vectorguard::Message& sent = asked.messages.emplace_back();
      sent.role = message.role;
      sent.content = message.text;
      sent.tool_call_id = message.call_id;
      for (const Call& call : message.calls) {
        sent.tool_calls.push_back({call.id, call.name, call.arguments});
      }
    }
    for (const Tool& tool : tools) {
      asked.tools.push_back({tool.name, tool.description, tool.parameters});
    }
    const vectorguard::Reply reply = model(asked);
    if (!reply.error.empty()) throw std::runtime_error(reply.error);
    Message message = {"assistant", reply.text};
    for (const vectorguard::ToolCall& call : reply.tool_calls) {
      message.calls.push_back({call.id, call.name, call.arguments});
    }
    return message;
  };
}

}  // namespace shop

#endif  // VECTORGUARD_EXAMPLES_AGENT_TEST_MODEL_H_
