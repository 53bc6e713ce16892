#include "platform/shared_record.h"

#include <algorithm>
#include <system_error>
#include <vector>

#include "core/files.h"
#include "platform/windows/file_lock.h"

namespace vectorguard {

SharedRecord::~SharedRecord() {
  if (file_ >= 0) _close(file_);
}

Status SharedRecord::Update(std::span<std::byte> record,
                            const std::function<void()>& change) {
  if (file_ < 0) {
    std::error_code ignored;  // Opening the file reports it.
    std::filesystem::create_directories(path_.parent_path(), ignored);
    file_ = OpenToLock(path_);
    if (file_ < 0) return FileError(path_, "open");
  }
  if (!TakeFileLock(file_, /*wait=*/true)) return FileError(path_, "lock");
  const auto size = static_cast<unsigned>(record.size());
  std::vector<std::byte> stored(size + 1);
  _lseek(file_, 0, SEEK_SET);
  if (_read(file_, stored.data(), size + 1) == std::ssize(record)) {
    std::copy_n(stored.begin(), size, record.begin());
  }
  change();
  Status status;
  _lseek(file_, 0, SEEK_SET);
  if (_write(file_, record.data(), size) != std::ssize(record)) {
    status = FileError(path_, "write");
  }
  ReleaseFileLock(file_);
  return status;
}

}  // namespace vectorguard
