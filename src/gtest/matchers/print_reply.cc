// How GoogleTest shows a Reply.

#include <ostream>
#include <string>
#include <vector>

#include "detect/redact/redactor.h"
#include "text/escape.h"
#include "text/strings.h"
#include "vectorguard/reply.h"

namespace vectorguard {

void PrintTo(const Reply& reply, std::ostream* out) {
  std::vector<std::string> parts;
  const auto add = [&](const std::string& name, const std::string& text) {
    if (text.empty()) return;
    parts.push_back(
        reply.redactor == nullptr
            ? name + " of " + Plural(text.size(), "byte")
            : name + " \"" + Shorten(reply.redactor->Redact(text), 600) + "\"");
  };
  add("error", reply.error);
  add("answer", reply.text);
  add("reasoning", reply.reasoning);
  add("refusal", reply.refusal);
  for (const ToolCall& call : reply.tool_calls) {
    add("tool call", call.name + " " + call.arguments);
  }
  if (reply.blocked) parts.emplace_back("blocked");
  if (reply.cut) parts.emplace_back("cut off");
  if (parts.empty()) parts.emplace_back("empty");
  if (!reply.conversation.empty()) {
    parts.push_back("after " + Plural(reply.conversation.size(), "message"));
  }
  *out << "Reply {" << Printable(Join(parts, ", ")) << "}";
}

}  // namespace vectorguard
