#include "platform/network.h"

#include <winsock2.h>
#include <ws2tcpip.h>

namespace vectorguard {

bool IsLoopbackAddress(const std::string& host) {
  constexpr unsigned kLoopbackNet = 127;
  if (in_addr v4{}; inet_pton(AF_INET, host.c_str(), &v4) == 1) {
    return ntohl(v4.s_addr) >> 24 == kLoopbackNet;
  }
  in6_addr v6{};
  if (!host.starts_with('[') ||
      inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), &v6) != 1) {
    return false;
  }
  return IN6_IS_ADDR_LOOPBACK(&v6) ||
         (IN6_IS_ADDR_V4MAPPED(&v6) && v6.s6_addr[12] == kLoopbackNet);
}

// A process may have millions of handles.
bool CanOpenDescriptors() { return true; }

}  // namespace vectorguard
