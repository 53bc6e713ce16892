// Reads what an application appends to its logs during a case.

#ifndef VECTORGUARD_INTERCEPT_LOGS_H_
#define VECTORGUARD_INTERCEPT_LOGS_H_

#include <cstdint>
#include <string>

#include "core/status.h"

namespace vectorguard {

class LogTail {
 public:
  // Notes where the log ends now. It need not exist yet.
  explicit LogTail(std::string path);

  // Reads what was appended since. A log that was emptied or replaced is read
  // whole. What an earlier call read is kept, even if the log is now gone.
  void CatchUp();

  const StatusOr<std::string>& text() const { return text_; }

 private:
  StatusOr<std::string> Read() const;

  std::string path_;
  StatusOr<std::string> text_ = Status::Error("was never read");
  std::uintmax_t offset_ = 0;
  std::string at_offset_;  // The log's last bytes, by which it is recognised.
};

}  // namespace vectorguard

#endif  // VECTORGUARD_INTERCEPT_LOGS_H_
