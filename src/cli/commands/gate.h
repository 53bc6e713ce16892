// The command asks for an attestation on loopback too.

#ifndef VECTORGUARD_CLI_COMMANDS_GATE_H_
#define VECTORGUARD_CLI_COMMANDS_GATE_H_

#include "run/engine.h"

namespace vectorguard {

// Whether the run may go ahead. On a terminal it asks, if nothing attests yet.
// If it may not, this has said why.
bool PassGate(Engine& engine);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_GATE_H_
