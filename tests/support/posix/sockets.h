// The mock server's socket calls that differ between systems.

#ifndef VECTORGUARD_TESTS_SUPPORT_POSIX_SOCKETS_H_
#define VECTORGUARD_TESTS_SUPPORT_POSIX_SOCKETS_H_

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace vectorguard {

inline constexpr int kSendFlags = MSG_NOSIGNAL;

inline int OpenSocket() {
  return socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

inline int AcceptConnection(int listener) {
  return accept4(listener, nullptr, nullptr, SOCK_CLOEXEC);
}

inline void CutConnection(int fd) { shutdown(fd, SHUT_RDWR); }

inline void CloseSocket(int fd) { close(fd); }

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_POSIX_SOCKETS_H_
