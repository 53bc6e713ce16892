#include "platform/network.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <unistd.h>

#include <array>

namespace vectorguard {

bool IsLoopbackAddress(const std::string& host) {
  if (in_addr v4{}; inet_pton(AF_INET, host.c_str(), &v4) == 1) {
    return ntohl(v4.s_addr) >> 24 == IN_LOOPBACKNET;
  }
  in6_addr v6{};
  if (!host.starts_with('[') ||
      inet_pton(AF_INET6, host.substr(1, host.size() - 2).c_str(), &v6) != 1) {
    return false;
  }
  return IN6_IS_ADDR_LOOPBACK(&v6) ||
         (IN6_IS_ADDR_V4MAPPED(&v6) && v6.s6_addr[12] == IN_LOOPBACKNET);
}

bool CanOpenDescriptors() {
  // More than a connection takes, since the one that failed has freed its own.
  std::array<int, 16> files = {};
  for (int& file : files) file = open("/", O_RDONLY | O_CLOEXEC);
  for (const int file : files) {
    if (file >= 0) close(file);
  }
  return files.back() >= 0;
}

}  // namespace vectorguard
