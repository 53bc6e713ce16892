#include "platform/shared_record.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <vector>

#include "core/files.h"

namespace vectorguard {

SharedRecord::~SharedRecord() {
  if (file_ >= 0) close(file_);
}

Status SharedRecord::Update(std::span<std::byte> record,
                            const std::function<void()>& change) {
  if (file_ < 0) {
    std::error_code ignored;  // open() reports it.
    std::filesystem::create_directories(path_.parent_path(), ignored);
    file_ = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file_ < 0) return FileError(path_, "open");
  }
  while (flock(file_, LOCK_EX) != 0) {
    if (errno != EINTR) return FileError(path_, "lock");
  }
  std::vector<std::byte> stored(record.size() + 1);
  if (pread(file_, stored.data(), stored.size(), 0) == std::ssize(record)) {
    std::copy_n(stored.begin(), record.size(), record.begin());
  }
  change();
  Status status;
  if (pwrite(file_, record.data(), record.size(), 0) != std::ssize(record)) {
    status = FileError(path_, "write");
  }
  flock(file_, LOCK_UN);
  return status;
}

}  // namespace vectorguard
