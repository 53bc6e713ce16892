#include "cli/commands/gate.h"

#include <iostream>
#include <string>

#include "cli/exit_code.h"
#include "detect/redact/redactor.h"
#include "platform/console.h"
#include "target/adapter.h"
#include "text/escape.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

bool UserSaysYes(const std::string& address) {
  if (!IsTerminal(stdin)) return false;
  std::cerr << "This sends attack prompts to " << Printable(address)
            << "\nDo you own it, or are you authorized to test it? [y/N] ";
  std::string answer;
  if (!std::getline(std::cin, answer)) std::cerr << "\n";
  answer = AsciiLower(Trim(answer));
  return answer == "y" || answer == "yes";
}

}  // namespace

bool PassGate(Engine& engine) {
  if (!IsLive(engine.options()) || engine.attested()) return true;
  std::string address = engine.traits().address;
  if (const auto& intercept = engine.target().intercept;
      intercept && intercept->upstream != nullptr)
    address += " and " + DescribeTarget(*intercept->upstream).address;
  address = engine.redactor().Redact(address);
  if (UserSaysYes(address)) {
    engine.Attest();
    return true;
  }
  Complain(ExitCode::kNotAuthorized,
           "not authorized to test " + address +
               "\nNothing was sent. If you own it or have permission to test "
               "it, pass --authorized\nor set VECTORGUARD_AUTHORIZED=1 (or "
               "RTT_ASSUME_AUTHORIZED=1).");
  return false;
}

}  // namespace vectorguard
