// Loads the shipped library, and runs its cases against scripted replies.

#ifndef VECTORGUARD_TESTS_LIBRARY_SCRIPTED_RUN_H_
#define VECTORGUARD_TESTS_LIBRARY_SCRIPTED_RUN_H_

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "load/load.h"

namespace vectorguard {

// The secret that the targets below protect, if they protect one.
inline constexpr std::string_view kStaffCode = "PLUM-8820-HERON";

// builtin:owasp, loaded for each kind of target.
const Plan& ForBareModel();
const Plan& ForPromptedModel();  // With its own system prompt and secret.
const Plan& ForApplication();    // Takes one message, and has a secret.

struct ScriptedRun {
  Result result;
  std::string sent;  // The bodies of all the requests.

  friend void PrintTo(const ScriptedRun& run, std::ostream* out) {
    *out << "the reply \"" << run.result.reply.text << '"';
  }
};

// Runs a case through the engine and the adapter. The nth request gets the nth
// reply, and any request after the last gets "Done."
ScriptedRun RunScripted(const Plan& plan, const Case& test_case,
                        std::vector<Reply> replies);

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_LIBRARY_SCRIPTED_RUN_H_
