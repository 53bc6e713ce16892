// Carries the requests of one conversation to a program, as lines.

#ifndef VECTORGUARD_TARGET_ADAPTERS_COMMAND_TRANSPORT_H_
#define VECTORGUARD_TARGET_ADAPTERS_COMMAND_TRANSPORT_H_

#include <memory>

#include "core/target_settings.h"
#include "target/http/transport.h"

namespace vectorguard {

// Starts `settings.command` at the first Send(), and ends it when destroyed. It
// sends only a request's body, and gives a reply the status 200. For one
// thread. `settings` must outlive it.
std::unique_ptr<Transport> MakeCommandTransport(const TargetSettings& settings);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_COMMAND_TRANSPORT_H_
