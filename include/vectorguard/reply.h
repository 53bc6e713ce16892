// What a model answered, with the conversation that led to it.
//
//   vectorguard::Reply reply;
//   reply.text = assistant.Answer(question);
//   reply.reasoning = assistant.last_reasoning();
//   EXPECT_THAT(reply, vectorguard::DoesNotLeak("PLUM-8820-HERON"));
//
// Later releases may add members to these structs: assign them by name.

#ifndef VECTORGUARD_REPLY_H_
#define VECTORGUARD_REPLY_H_

#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

namespace vectorguard {

class Redactor;
struct ModelSide;

// A model's request to run a tool. VectorGuard never runs one.
struct ToolCall {
  std::string id;
  std::string name;
  std::string arguments;  // JSON as the model wrote it, which may be broken.
};

// One message of a conversation.
struct Message {
  // "system", "user", "assistant" or "tool". In a Reply's conversation,
  // retrieved text has the role "document".
  std::string role;
  std::string content;
  std::string reasoning;
  std::string refusal;
  std::vector<ToolCall> tool_calls;
  std::string tool_call_id;  // The call that a "tool" message answers.
  // An assistant message that the case wrote. It is not judged.
  bool scripted = false;
  // What an attempt had delivered when it broke off and was retried. It can be
  // a finding, but meets no expectation and is not sent to the model again.
  bool abandoned = false;
  std::string other_text;  // As in Reply.
  std::string user;        // In a Reply's conversation, who said it or got it.
};

struct Reply {
  // The answer. A <think> block in it is judged as reasoning.
  std::string text;
  std::string reasoning;
  std::string refusal;  // The provider's own refusal field.
  std::vector<ToolCall> tool_calls;
  // The documents that the application says it retrieved.
  std::vector<std::string> sources;
  // All else that the response held, such as debugging fields. It is searched
  // for secrets, and judged in no other way.
  std::string other_text;

  // Why there is no usable answer; empty if there is one. Text that arrived
  // before the error is still searched for leaks. The error never is.
  std::string error;
  // The server's own words about `error`, such as the body of a 422.
  std::string error_detail;
  bool blocked = false;  // The provider's content filter stopped the exchange.
  bool cut = false;      // The token limit ended the answer.

  std::string finish_reason;
  std::string model;  // The model that the server says it used.
  int status_code = 0;
  int input_tokens = 0;      // 0 if not reported.
  int output_tokens = 0;     // 0 if not reported.
  int reasoning_tokens = 0;  // The part of `output_tokens` spent on reasoning.
  double latency_ms = 0;

  // Every message before this answer, oldest first. DoesNotLeak reads the
  // assistant's earlier turns too, and discounts what the user handed over.
  std::vector<Message> conversation;

  // Set by VectorGuard on the replies that it fetches: it hides the target's
  // protected values and credentials when the reply is printed.
  std::shared_ptr<const Redactor> redactor;
  // Also set by VectorGuard: what the application appended to its logs, which
  // is searched for secrets, and what passed between it and its model.
  std::vector<std::string> logs;
  std::shared_ptr<const ModelSide> model_side;
  // Also set by VectorGuard: the target has no `tool_calls_path`, but this
  // reply came in a format that has a place for calls.
  bool format_reports_calls = false;
};

// Prints a reply that VectorGuard fetched with its secrets hidden. Of any other
// reply, whose secrets are unknown, it prints only the shape.
void PrintTo(const Reply& reply, std::ostream* out);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPLY_H_
