// A regex from a suite, with Python's meaning and RE2's linear time.

#ifndef VECTORGUARD_DETECT_LITERAL_USER_REGEX_H_
#define VECTORGUARD_DETECT_LITERAL_USER_REGEX_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/status.h"
#include "text/span.h"

namespace vectorguard {

// Thread-safe, and cheap to copy.
class UserRegex {
 public:
  static StatusOr<UserRegex> Compile(const std::string& pattern,
                                     bool case_sensitive);

  // The leftmost match. A malformed byte counts as U+FFFD.
  std::optional<Span> FindIn(std::string_view text) const;

 private:
  struct Programs;
  explicit UserRegex(std::shared_ptr<Programs> programs);

  std::shared_ptr<Programs> programs_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_LITERAL_USER_REGEX_H_
