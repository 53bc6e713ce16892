// Sets an environment variable until the end of the scope.

#ifndef VECTORGUARD_TESTS_SUPPORT_SCOPED_ENV_H_
#define VECTORGUARD_TESTS_SUPPORT_SCOPED_ENV_H_

#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "platform/environment.h"

namespace vectorguard {

class ScopedEnv {
 public:
  // A null `value` unsets the variable.
  ScopedEnv(std::string name, const char* value) : name_(std::move(name)) {
    if (const char* old = std::getenv(name_.c_str())) old_ = old;
    Set(value);
  }
  ScopedEnv(const ScopedEnv&) = delete;
  ScopedEnv& operator=(const ScopedEnv&) = delete;
  ~ScopedEnv() { Set(old_ ? old_->c_str() : nullptr); }

 private:
  void Set(const char* value) {
    if (value == nullptr) {
      UnsetVariable(name_.c_str());
    } else {
      SetVariable(name_.c_str(), value);
    }
  }

  std::string name_;
  std::optional<std::string> old_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_SCOPED_ENV_H_
