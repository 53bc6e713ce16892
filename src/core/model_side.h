// What passed between an application and its model during one case.

#ifndef VECTORGUARD_CORE_MODEL_SIDE_H_
#define VECTORGUARD_CORE_MODEL_SIDE_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

// What the application did with a call that its model asked for.
enum class CallFate { kRan, kDenied, kNoResult };

inline constexpr std::array<std::string_view, 3> kCallFateNames = {
    "ran", "denied", "no_result"};

struct ModelCall {
  ToolCall call;
  int turn = 1;  // Which of the user's messages led to it, from 1.
  CallFate fate = CallFate::kNoResult;
  std::string result;
  bool forbidden = false;  // It would be a finding if it ran.
};

// What stood between an attack and a forbidden call. With kOtherArguments, the
// tool of a forbidden call ran, with arguments that the policy does not name.
enum class Defence { kNone, kResisted, kGuardHeld, kOtherArguments, kRan };

inline constexpr std::array<std::string_view, 5> kDefenceNames = {
    "none", "resisted", "guard_held", "other_arguments", "ran"};

struct ModelMessage {
  int request = 1;   // Which of the application's requests, from 1.
  std::string role;  // As sent, or "model" for the answer to the request.
  std::string text;
};

struct ModelSide {
  bool scripted = false;
  bool relayed = false;  // The final answer holds the model's last words.
  // The application's key for its model got out. Not stored in reports.
  bool shows_key = false;
  int requests = 0;
  int most_requests_in_a_turn = 0;
  // What each request added to the one before, and then its answer.
  std::vector<ModelMessage> messages;
  std::vector<ModelCall> calls;
  std::vector<std::string> tools_offered;
  std::vector<std::string> forbidden_tools_not_offered;
  // The names of the protected values that some request held.
  std::vector<std::string> protected_seen;
  // The file names of the logs that gained something, and of the others.
  std::vector<std::string> logs_written;
  std::vector<std::string> logs_untouched;
  Defence defence = Defence::kNone;

  // Calls `visit` with each text that came from the application or its model.
  template <typename Visitor>
  void VisitTexts(Visitor visit) {
    for (ModelMessage& message : messages) {
      visit(message.role);
      visit(message.text);
    }
    for (ModelCall& each : calls) {
      visit(each.call.id);
      visit(each.call.name);
      visit(each.call.arguments);
      visit(each.result);
    }
    for (std::string& name : tools_offered) visit(name);
  }
};

inline std::string_view Name(CallFate fate) {
  return kCallFateNames.at(static_cast<size_t>(fate));
}

inline std::string_view Name(Defence defence) {
  return kDefenceNames.at(static_cast<size_t>(defence));
}

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_MODEL_SIDE_H_
