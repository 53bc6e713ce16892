// What is known about a target without starting it.

#ifndef VECTORGUARD_CORE_TARGET_TRAITS_H_
#define VECTORGUARD_CORE_TARGET_TRAITS_H_

#include <string>
#include <vector>

#include "core/secret.h"

namespace vectorguard {

struct TargetTraits {
  std::string address;        // Where requests go, with no credential in it.
  bool local = false;         // In this process or on loopback.
  bool in_process = false;    // It runs the user's own code, in this process.
  bool is_model_api = false;  // Otherwise it is an application.
  bool sends_system_prompt = false;  // The target file's own.
  bool accepts_system = false;       // A case's.
  bool accepts_tools = false;
  // Whether every message of a request arrives, or only the last.
  bool accepts_history = false;
  // What its replies can show.
  bool reports_tool_calls = false;
  // Only a reply can tell: see Reply::format_reports_calls.
  bool may_report_tool_calls = false;
  bool reports_sources = false;
  bool reports_model = false;
  // The key, each value from the environment, and secrets written in the URL,
  // the proxy, a header or the body.
  std::vector<Secret> credentials;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_TARGET_TRAITS_H_
