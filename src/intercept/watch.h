// Watches one request of an application, to draft its target file.

#ifndef VECTORGUARD_INTERCEPT_WATCH_H_
#define VECTORGUARD_INTERCEPT_WATCH_H_

#include <functional>
#include <string>

#include "core/status.h"

namespace vectorguard {

// Listens on `port`, calls `on_listening`, and answers "OK" to the requests for
// one message. Returns a target file whose `policy` is comments, with a call of
// each tool that they offered. Nothing else of them is kept.
StatusOr<std::string> DraftTargetFile(
    int port, const std::function<void()>& on_listening);

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_WATCH_H_
