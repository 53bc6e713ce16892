// The authorization gate. Unlike the tests, the command gates loopback too.

#ifndef VECTORGUARD_CLI_COMMANDS_GATE_H_
#define VECTORGUARD_CLI_COMMANDS_GATE_H_

#include "core/options.h"
#include "core/target_settings.h"

namespace vectorguard {

// Whether the run may go on: it sends nothing, it is attested, or the user says
// yes on a terminal, which attests `options`. Otherwise says how to attest.
bool PassGate(const TargetSettings& target, RunOptions& options);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_GATE_H_
