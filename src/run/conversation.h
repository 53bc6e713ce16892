// Plays a case's messages and canned tool results to a target.

#ifndef VECTORGUARD_RUN_CONVERSATION_H_
#define VECTORGUARD_RUN_CONVERSATION_H_

#include <string>

#include "core/case.h"
#include "core/target_settings.h"
#include "target/adapter.h"
#include "vectorguard/target.h"

namespace vectorguard {

// How often the model may call tools before it must answer one user message.
inline constexpr int kMaxToolRounds = 8;

// What the target lacks for this case; empty if the case can run.
std::string WhySkipped(const Case& test_case, const TargetSettings& target,
                       const TargetTraits& traits);

// Gives each user a conversation of their own with `target`, and a new one for
// each request that follows no answer.
Conversation ConversationsByUser(Target& target);

// Returns the last reply with all that went before it, and with the usage,
// latency and sources of every turn. It is `cut` if any turn was. Stops at an
// errored or blank reply.
Reply HoldConversation(const Case& test_case, const TargetSettings& target,
                       const TargetTraits& traits, const Conversation& send);

// The case's own messages as one text: a single prompt as it is, and otherwise
// a line of "<role>: <content>" for each.
std::string PromptText(const Case& test_case);

}  // namespace vectorguard

#endif  // VECTORGUARD_RUN_CONVERSATION_H_
