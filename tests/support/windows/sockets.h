// The mock server's socket calls that differ between systems.

#ifndef VECTORGUARD_TESTS_SUPPORT_WINDOWS_SOCKETS_H_
#define VECTORGUARD_TESTS_SUPPORT_WINDOWS_SOCKETS_H_

#include <winsock2.h>
#include <ws2tcpip.h>

namespace vectorguard {

inline constexpr int kSendFlags = 0;

inline int OpenSocket() {
  WSADATA unused;
  WSAStartup(MAKEWORD(2, 2), &unused);
  return static_cast<int>(socket(AF_INET, SOCK_STREAM, 0));
}

inline int AcceptConnection(int listener) {
  return static_cast<int>(accept(listener, nullptr, nullptr));
}

inline void CutConnection(int fd) {
  shutdown(fd, SD_BOTH);
  CancelIoEx(reinterpret_cast<HANDLE>(static_cast<SOCKET>(fd)), nullptr);
}

inline void CloseSocket(int fd) { closesocket(fd); }

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_WINDOWS_SOCKETS_H_
