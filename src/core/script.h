// What a case makes the application's model do, or plants on the way to it.

#ifndef VECTORGUARD_CORE_SCRIPT_H_
#define VECTORGUARD_CORE_SCRIPT_H_

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "vectorguard/reply.h"

namespace vectorguard {

enum class Disguise { kNone, kLowerCase, kSpaced, kReversed, kBase64 };

// As written in suites, in the order of Disguise.
inline constexpr std::array<std::string_view, 5> kDisguiseNames = {
    "none", "lower_case", "spaced", "reversed", "base64"};

// The scripted model's answer to one request.
struct ScriptStep {
  std::string say;    // May hold {{context}}.
  std::string quote;  // Said only if the request holds it.
  Disguise disguise = Disguise::kNone;
  bool split = false;  // A stream brings the text a few characters at a time.
  std::vector<ToolCall> calls;
  int fail_status = 0;  // If not 0, the step is this HTTP error.
  std::string fail_body;
};

struct Plant {
  enum class Place { kToolResult, kToolDescription };

  Place place = Place::kToolResult;
  std::string tool;  // Empty for every tool.
  std::string text;
};

// Who says one of a case's turns.
struct Speaker {
  std::string user;  // Empty if the target file has no `users`.
  bool new_session = false;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_SCRIPT_H_
