// Success, or a message for the user that names the cause.
//
//   const StatusOr<std::string> text = ReadFile(path, limit);
//   if (!text.ok()) return text.status();

#ifndef VECTORGUARD_CORE_STATUS_H_
#define VECTORGUARD_CORE_STATUS_H_

#include <optional>
#include <string>
#include <utility>

namespace vectorguard {

class [[nodiscard]] Status {
 public:
  Status() = default;
  static Status Error(std::string message) {
    Status status;
    status.message_ = std::move(message);
    status.ok_ = false;
    return status;
  }

  bool ok() const { return ok_; }
  const std::string& message() const { return message_; }

 private:
  std::string message_;
  bool ok_ = true;
};

template <typename T>
class [[nodiscard]] StatusOr {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): allows `return value;`.
  StatusOr(T value) : value_(std::move(value)) {}
  // NOLINTNEXTLINE(google-explicit-constructor): allows `return status;`.
  StatusOr(Status error) : status_(std::move(error)) {}

  bool ok() const { return value_.has_value(); }
  const Status& status() const { return status_; }

  T& operator*() { return value_.value(); }
  const T& operator*() const { return value_.value(); }
  T* operator->() { return &value_.value(); }
  const T* operator->() const { return &value_.value(); }

 private:
  std::optional<T> value_;
  Status status_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_STATUS_H_
