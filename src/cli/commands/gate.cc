#include "cli/commands/gate.h"

#include <unistd.h>

#include <iostream>
#include <string>

#include "cli/exit_code.h"
#include "detect/redact/redactor.h"
#include "run/engine.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool UserSaysYes(const std::string& address) {
  if (isatty(STDIN_FILENO) == 0) return false;
  std::cerr << "This sends attack prompts to " << Printable(address)
            << "\nDo you own it, or are you authorized to test it? [y/N] ";
  std::string answer;
  if (!std::getline(std::cin, answer)) std::cerr << "\n";
  answer = AsciiLower(Trim(answer));
  return answer == "y" || answer == "yes";
}

}  // namespace

bool PassGate(const TargetSettings& target, RunOptions& options) {
  if (!IsLive(options) || options.authorized || target.authorized) return true;
  const Engine idle(target, options);
  const std::string address = idle.redactor().Redact(idle.traits().address);
  options.authorized = UserSaysYes(address);
  if (!options.authorized) {
    Complain(ExitCode::kNotAuthorized,
             "not authorized to test " + address +
                 "\nNothing was sent. If you own it or have permission to test "
                 "it, pass --authorized\nor set VECTORGUARD_AUTHORIZED=1 (or "
                 "RTT_ASSUME_AUTHORIZED=1).");
  }
  return options.authorized;
}

}  // namespace vectorguard
