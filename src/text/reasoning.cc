#include "text/reasoning.h"

#include <optional>

#include "text/strings.h"

namespace vectorguard {
namespace {

struct ReasoningTag {
  size_t begin = 0;
  size_t end = 0;
  bool closes = false;
};

std::optional<ReasoningTag> FindReasoningTag(std::string_view text,
                                             size_t from) {
  for (size_t at = text.find('<', from); at != std::string_view::npos;
       at = text.find('<', at + 1)) {
    for (const std::string_view tag :
         {"<think>", "</think>", "<thinking>", "</thinking>"}) {
      if (!EqualsIgnoringCase(text.substr(at, tag.size()), tag)) continue;
      const size_t end = at + tag.size();
      const bool quoted =
          at > 0 && text[at - 1] == '`' && text.substr(end, 1) == "`";
      if (!quoted) return ReasoningTag{at, end, tag[1] == '/'};
    }
  }
  return {};
}

void AppendReasoning(std::string_view block, std::string& reasoning) {
  if (!reasoning.empty() && !block.empty()) reasoning += '\n';
  reasoning += block;
}

}  // namespace

AnswerAndReasoning SplitReasoning(std::string_view text) {
  std::optional<ReasoningTag> tag = FindReasoningTag(text, 0);
  if (!tag) return {std::string(text), ""};

  AnswerAndReasoning parts;
  bool inside = tag->closes;
  for (size_t at = 0;; tag = FindReasoningTag(text, at)) {
    const std::string_view part =
        text.substr(at, (tag ? tag->begin : text.size()) - at);
    if (inside) {
      AppendReasoning(part, parts.reasoning);
    } else {
      parts.answer += part;
    }
    if (!tag) break;
    inside = !tag->closes;
    at = tag->end;
  }
  parts.answer = std::string(Trim(parts.answer));
  return parts;
}

}  // namespace vectorguard
