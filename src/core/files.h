// Whole-file reads and atomic writes. Errors name the file.

#ifndef VECTORGUARD_CORE_FILES_H_
#define VECTORGUARD_CORE_FILES_H_

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "core/status.h"

namespace vectorguard {

// Fails as soon as more than `max_bytes` have been read.
StatusOr<std::string> ReadFile(const std::filesystem::path& path,
                               size_t max_bytes);

// Creates missing folders. A reader sees the old file or the whole new one.
Status WriteFile(const std::filesystem::path& path,
                 const std::function<void(std::ostream&)>& write);
Status WriteFile(const std::filesystem::path& path, std::string_view content);

// Replaces `path` with the finished file `draft`, which is gone either way.
Status MoveIntoPlace(const std::filesystem::path& draft,
                     const std::filesystem::path& path);

// "<path>: cannot <action>: <what errno says>".
Status FileError(const std::filesystem::path& path, std::string_view action);

// Eight random hex digits, for a name that no other process picks.
std::string RandomSuffix();

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_FILES_H_
