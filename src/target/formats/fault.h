// What an error from a server means.

#ifndef VECTORGUARD_TARGET_FORMATS_FAULT_H_
#define VECTORGUARD_TARGET_FORMATS_FAULT_H_

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "target/http/transport.h"

namespace vectorguard {

enum class FaultKind {
  kTransient,  // Another attempt may succeed.
  kPermanent,
  kUnauthorized,
  kContentBlock,  // Not an error: the provider declined.
};

struct Fault {
  FaultKind kind = FaultKind::kPermanent;
  std::string message;  // Our words.
  std::string detail;   // The server's.
};

// Explains a reply whose status is not 2xx.
Fault ExplainStatus(const HttpRequest& request, const HttpResponse& response);

// Explains `error`, which came in the body of a 2xx reply.
Fault ExplainErrorInBody(const HttpRequest& request,
                         const HttpResponse& response,
                         const nlohmann::json& error);

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_FORMATS_FAULT_H_
