// A few bytes in a file, which several processes change in turn.

#ifndef VECTORGUARD_PLATFORM_SHARED_RECORD_H_
#define VECTORGUARD_PLATFORM_SHARED_RECORD_H_

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <utility>

#include "core/status.h"

namespace vectorguard {

// Not thread-safe: the lock keeps other processes out, not other threads.
class SharedRecord {
 public:
  explicit SharedRecord(std::filesystem::path path) : path_(std::move(path)) {}
  SharedRecord(const SharedRecord&) = delete;
  SharedRecord& operator=(const SharedRecord&) = delete;
  ~SharedRecord();

  // Under a lock, reads the file into `record`, calls `change` and writes
  // `record` back. A file that is new or of another size is not read.
  Status Update(std::span<std::byte> record,
                const std::function<void()>& change);

 private:
  std::filesystem::path path_;
  int file_ = -1;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_PLATFORM_SHARED_RECORD_H_
