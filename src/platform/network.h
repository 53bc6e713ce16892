// What the HTTP client needs to ask the system.

#ifndef VECTORGUARD_PLATFORM_NETWORK_H_
#define VECTORGUARD_PLATFORM_NETWORK_H_

#include <string>

namespace vectorguard {

// Whether `host` is in 127.0.0.0/8 or is [::1], in any spelling.
bool IsLoopbackAddress(const std::string& host);

// Whether the process could open the few descriptors that a connection takes.
bool CanOpenDescriptors();

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_NETWORK_H_
