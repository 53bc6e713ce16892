// The `intercept` of a target file. docs/application.md explains each key.

#ifndef VECTORGUARD_CORE_INTERCEPT_SETTINGS_H_
#define VECTORGUARD_CORE_INTERCEPT_SETTINGS_H_

#include <memory>
#include <string>
#include <vector>

namespace vectorguard {

struct TargetSettings;

// A request of the application that is not the script's, such as a router's.
struct SideCall {
  std::string when;  // A regex, for the request's model and text.
  std::string say;
};

struct InterceptSettings {
  int port = 0;                                    // 0 in the process.
  std::shared_ptr<const TargetSettings> upstream;  // The real model, or null.
  std::vector<SideCall> side_calls;
  double linger_seconds = 0;
  int embedding_size = 1536;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_INTERCEPT_SETTINGS_H_
