#include "platform/port_lock.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "core/files.h"
#include "platform/windows/file_lock.h"

namespace vectorguard {

StatusOr<std::unique_ptr<PortLock>> PortLock::TryLock(int port) {
  std::error_code error;
  // Each user has a temporary folder of their own.
  const std::filesystem::path path =
      std::filesystem::temp_directory_path(error) /
      ("vectorguard-port-" + std::to_string(port) + ".lock");
  if (error) {
    return Status::Error("cannot use the temporary folder: " + error.message());
  }
  const int file = OpenToLock(path);
  if (file < 0) return FileError(path, "open");
  if (TakeFileLock(file, /*wait=*/false)) {
    return std::unique_ptr<PortLock>(new PortLock(file));
  }
  const bool is_held = errno == EWOULDBLOCK;
  Status failure = FileError(path, "lock");
  _close(file);
  if (is_held) return std::unique_ptr<PortLock>();
  return failure;
}

PortLock::~PortLock() {
  ReleaseFileLock(file_);
  _close(file_);
}

std::string PortLock::ReadNote() const {
  std::string note(size_t{1} << 16, '\0');
  _lseek(file_, 0, SEEK_SET);
  const int size =
      _read(file_, note.data(), static_cast<unsigned>(note.size()));
  note.resize(static_cast<size_t>(std::max(size, 0)));
  return note;
}

void PortLock::WriteNote(std::string_view note) const {
  if (_chsize(file_, 0) != 0) return;
  _lseek(file_, 0, SEEK_SET);
  _write(file_, note.data(), static_cast<unsigned>(note.size()));
}

// Windows allows it unasked. Its SO_REUSEADDR would take another program's
// port.
void AllowRebinding(std::intptr_t /*socket*/) {}

}  // namespace vectorguard
