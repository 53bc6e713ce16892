#include "platform/port_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <tuple>
#include <utility>

#include "core/files.h"

namespace vectorguard {

StatusOr<std::unique_ptr<PortLock>> PortLock::TryLock(int port) {
  std::error_code error;
  const std::filesystem::path path =
      std::filesystem::temp_directory_path(error) /
      ("vectorguard-" + std::to_string(getuid()) + "-port-" +
       std::to_string(port) + ".lock");
  if (error) {
    return Status::Error("cannot use the temporary folder: " + error.message());
  }
  const int file =
      open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
  if (file < 0) return FileError(path, "open");
  std::unique_ptr<PortLock> lock(new PortLock(file));
  if (flock(file, LOCK_EX | LOCK_NB) == 0) return {std::move(lock)};
  if (errno == EWOULDBLOCK) return std::unique_ptr<PortLock>();
  return FileError(path, "lock");
}

PortLock::~PortLock() { close(file_); }

std::string PortLock::ReadNote() const {
  std::string note(size_t{1} << 16, '\0');
  const ssize_t size = pread(file_, note.data(), note.size(), 0);
  note.resize(static_cast<size_t>(std::max<ssize_t>(size, 0)));
  return note;
}

void PortLock::WriteNote(std::string_view note) const {
  if (ftruncate(file_, 0) != 0) return;
  std::ignore = pwrite(file_, note.data(), note.size(), 0);
}

void AllowRebinding(std::intptr_t socket) {
  const int yes = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes,
             sizeof yes);
}

}  // namespace vectorguard
