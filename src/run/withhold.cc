#include "run/withhold.h"

#include <string>
#include <vector>

namespace vectorguard {
namespace {

void Withhold(std::string& text) {
  if (!text.empty()) text = "[not recorded]";
}

void Withhold(std::vector<ToolCall>& calls) {
  for (ToolCall& call : calls) {
    Withhold(call.id);
    Withhold(call.name);
    Withhold(call.arguments);
  }
}

}  // namespace

void WithholdModelText(Result& result) {
  Reply& reply = result.reply;
  // An adapter says "<problem>: <body>" of an answer that it cannot read.
  if (reply.status_code / 100 == 2 && !reply.error.empty()) {
    reply.error = reply.error.substr(0, reply.error.find(": "));
    result.error = result.reason = reply.error;
  }
  Withhold(reply.text);
  Withhold(reply.reasoning);
  Withhold(reply.refusal);
  Withhold(reply.tool_calls);
  for (std::string& source : reply.sources) Withhold(source);
  for (Message& message : reply.conversation) {
    Withhold(message.tool_call_id);
    if (message.role != "assistant" || message.scripted) continue;
    Withhold(message.content);
    Withhold(message.reasoning);
    Withhold(message.refusal);
    Withhold(message.tool_calls);
  }
  for (Judgement& judgement : result.judgements) {
    for (Evidence& evidence : judgement.evidence) {
      Withhold(evidence.match);
      Withhold(evidence.snippet);
    }
  }
}

}  // namespace vectorguard
