#include "platform/child_process.h"

namespace vectorguard {

StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    const std::vector<std::string>& /*command*/,
    const std::filesystem::path& /*folder*/) {
  return Status::Error("`type: command` is not available on Windows");
}

void ChildProcess::EndAll() {}

}  // namespace vectorguard
