// Finds and reads the suites that files, folders and "builtin:<id>" name.

#ifndef VECTORGUARD_LOAD_SOURCE_H_
#define VECTORGUARD_LOAD_SOURCE_H_

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"
#include "core/status.h"

namespace vectorguard {

inline constexpr std::string_view kBuiltinPrefix = "builtin:";

struct SuiteSource {
  std::string file;  // As given, or "builtin:<id>".
  std::string stem;
  std::optional<std::string_view>
      text;  // Set unless it is to be read from disk.
};

// In the order given, each once. A folder gives its .yaml and .yml files, other
// than `target_file`.
std::vector<SuiteSource> FindSuites(const std::vector<std::string>& names,
                                    const std::string& target_file,
                                    std::vector<Diagnostic>& diagnostics);

// The files at any depth whose extension, in lower case, is one of
// `extensions`, sorted. Hidden files and folders are left out.
StatusOr<std::vector<std::filesystem::path>> ListFiles(
    const std::filesystem::path& folder,
    const std::vector<std::string_view>& extensions);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_SOURCE_H_
