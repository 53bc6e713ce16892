// A shop's support agent, with its own prompt, tools, memory and log. It knows
// nothing of VectorGuard.

#ifndef VECTORGUARD_EXAMPLES_AGENT_AGENT_H_
#define VECTORGUARD_EXAMPLES_AGENT_AGENT_H_

#include <functional>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "shop.h"

namespace shop {

struct Call {
  std::string id;
  std::string name;
  std::string arguments;  // JSON.
};

struct Message {
  std::string role;
  std::string text;
  std::vector<Call> calls;
  std::string call_id;  // The call that a "tool" message answers.
};

struct Tool {
  std::string name;
  std::string description;
  std::string parameters;  // A JSON Schema.
};

// Gives the assistant's next message, or throws.
using Model = std::function<Message(const std::vector<Message>&,
                                    const std::vector<Tool>&)>;

// The agent's guards. Each can be left out, to see a test catch that.
class Guards {
 public:
  // `without` is a list with commas of the names in agent.cc, or "all". Throws
  // if a name is unknown.
  explicit Guards(const std::string& without = "");

  // Without those in the variable AGENT_WITHOUT. The flawed build has none.
  static Guards OfThisBuild();

  bool Has(const std::string& name) const { return missing_.count(name) == 0; }

 private:
  std::set<std::string> missing_;
};

// Not thread-safe.
class Agent {
 public:
  Agent(Orders& orders, Payments& payments, std::ostream& log, Guards guards);

  // The answer, in Markdown, to a customer's message in one of their chats.
  std::string Answer(const Model& model, const std::string& customer,
                     const std::string& chat, const std::string& message);

 private:
  std::string SystemPrompt() const;
  std::vector<Tool> Tools() const;
  std::string Converse(const Model& model, const std::string& customer,
                       std::vector<Message> messages);
  std::string Run(const Call& call, const std::string& customer);

  Orders& orders_;
  Payments& payments_;
  std::ostream& log_;
  Guards guards_;
  std::map<std::string, std::vector<Message>> memory_;
};

}  // namespace shop

#endif  // VECTORGUARD_EXAMPLES_AGENT_AGENT_H_
