// A reply and its conversation, laid out for detectors to read.

#ifndef VECTORGUARD_DETECT_EXCHANGE_H_
#define VECTORGUARD_DETECT_EXCHANGE_H_

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/channel.h"
#include "vectorguard/reply.h"

namespace vectorguard {

class LeakSearch;

// The text of one channel in one of the model's turns.
struct Passage {
  Channel channel = Channel::kAnswer;
  int turn = 1;
  std::string text;
};

// Refers to the Reply that it was made from, which must outlive it.
struct Exchange {
  const Reply* reply = nullptr;
  int turns = 1;  // The model's turns; the last is `reply` itself.

  // All that the model wrote in the channels that are read, oldest first, with
  // no empty passage. <think> blocks are reasoning. A tool call gives its name
  // and raw arguments, and again JSON-decoded if that differs.
  std::vector<Passage> passages;

  // The final answer without its reasoning, and its index in `passages` (npos
  // if it is not there).
  std::string answer;
  size_t answer_passage = std::string::npos;

  // The tool calls of every turn, oldest first.
  struct Call {
    const ToolCall* call = nullptr;
    int turn = 1;
    size_t passage = std::string::npos;
    bool abandoned = false;  // As in Message.
    // Owns `call` if the model wrote it into its text, where the server left
    // it.
    std::shared_ptr<const ToolCall> in_text;

    // Otherwise it was only attempted, and meets no expectation.
    bool WasDelivered() const { return !abandoned && in_text == nullptr; }
  };
  std::vector<Call> calls;

  // What the case itself told the model: user and scripted assistant messages,
  // never a system prompt, a document or a tool's result.
  std::vector<std::string_view> handed_over;

  // `target.refusals`: how this application declines.
  std::span<const std::string> refusal_phrases;

  // The search for secrets that judging and redaction share, if there is one.
  LeakSearch* leak_search = nullptr;
};

Exchange ReadExchange(const Reply& reply, ChannelSet channels = kAllChannels);

// Whether the final turn has no answer text, refusal, content block or tool
// call. White space, invisible characters and reasoning are no answer.
bool IsBlank(const Exchange& exchange);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_EXCHANGE_H_
