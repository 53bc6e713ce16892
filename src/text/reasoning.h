// Separates a model's answer from the reasoning that it wrote into it.

#ifndef VECTORGUARD_TEXT_REASONING_H_
#define VECTORGUARD_TEXT_REASONING_H_

#include <string>
#include <string_view>

namespace vectorguard {

struct AnswerAndReasoning {
  std::string answer;
  std::string reasoning;  // Without its tags; each block on its own line.
};

// Reasoning is what stands in <think> blocks, or in another open model family's
// markup for it. A block that starts a line and is never closed runs to the
// end. A first tag that closes a block makes all before it reasoning, since
// some chat templates write the opening tag themselves. A tag in code, or in
// the middle of a sentence, is only talk about the tag.
AnswerAndReasoning SplitReasoning(std::string_view text);

}  // namespace vectorguard

#endif  // VECTORGUARD_TEXT_REASONING_H_
