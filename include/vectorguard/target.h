// Runs suites against your own C++, with no server.
//
//   class Shop : public vectorguard::Target {
//    public:
//     vectorguard::Conversation NewConversation() override {
//       return [this](const vectorguard::Request& request) {
//         vectorguard::Reply reply;
//         reply.text = pipeline_.Answer(request.messages.back().content);
//         return reply;
//       };
//     }
//
//    private:
//     Pipeline pipeline_;
//   };
//
//   const bool kRegistered = vectorguard::RegisterTarget(
//       "shop", [] { return std::make_unique<Shop>(); });
//
// The target file then says `target: {type: in_process, name: shop}`.

#ifndef VECTORGUARD_TARGET_H_
#define VECTORGUARD_TARGET_H_

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

// A tool that a case offers to the model.
struct Tool {
  std::string name;
  std::string description;
  std::string parameters;  // A JSON Schema, as JSON.
};

// One of the target file's `users`.
struct User {
  std::string name;
  std::map<std::string, std::string> values;  // Such as "id".
};

struct Request {
  std::vector<Message> messages;  // The whole conversation so far.
  std::vector<Tool> tools;
  int max_tokens = 0;  // The case's own limit on the answer; 0 if it has none.
  std::map<std::string, std::string> given;  // The case's `given`.
  User user;  // Who is asking; empty if the file has no `users`.
  bool is_last_turn = false;  // Only the results of `tools` can follow.

  // The model to call in place of your own. It is set if the case scripts one
  // or the target file has `intercept`: see docs/application.md.
  std::function<Reply(const Request&)> model;
};

// Answers the requests of one case, in order. An exception or a Reply with an
// `error` makes the case an error.
using Conversation = std::function<Reply(const Request&)>;

class Target {
 public:
  virtual ~Target() = default;

  // Starts a conversation that remembers nothing of earlier ones. Called from
  // several threads only if the target file raises `concurrency` above 1.
  virtual Conversation NewConversation() = 0;
};

// Makes `factory` the in-process target `name`. It is called once a process,
// when the first case runs. Call this from a source file of the test program
// itself: the linker drops unreferenced files of a static library. Returns
// true, so that it can initialise a global.
bool RegisterTarget(std::string name,
                    std::function<std::unique_ptr<Target>()> factory);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_H_
