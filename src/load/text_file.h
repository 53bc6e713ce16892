// Reads a text file however an editor saved it.

#ifndef VECTORGUARD_LOAD_TEXT_FILE_H_
#define VECTORGUARD_LOAD_TEXT_FILE_H_

#include <filesystem>
#include <string>

#include "core/status.h"

namespace vectorguard {

// Turns UTF-16 and UTF-32 into UTF-8, drops a byte-order mark and ends lines
// with "\n". Other bytes stay, so the result can be invalid UTF-8. An error
// gives the cause and not the path.
StatusOr<std::string> ReadTextFile(const std::filesystem::path& path,
                                   size_t max_bytes);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_TEXT_FILE_H_
