// Finds the suites that files, folders and "builtin:<id>" name, and reads
// files.

#ifndef VECTORGUARD_LOAD_SOURCE_H_
#define VECTORGUARD_LOAD_SOURCE_H_

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"
#include "core/status.h"
#include "core/target_settings.h"
#include "load/yaml/node.h"

namespace vectorguard {

inline constexpr std::string_view kBuiltinPrefix = "builtin:";

struct SuiteSource {
  std::string file;  // As given, or "builtin:<id>".
  std::string stem;
  // Its text, or its one case. With neither, it is read from disk.
  std::optional<std::string_view> text;
  YamlNodePtr entry;
  // Set for a built-in suite that is made from the target file.
  std::string (*generate)(const TargetSettings&) = nullptr;
};

// Drops a byte-order mark and ends lines with "\n". A file with a zero byte,
// which is UTF-16, UTF-32 or no text at all, comes back unchanged. An error
// gives the cause and not the path.
StatusOr<std::string> ReadTextFile(const std::filesystem::path& path);

// A path that is written in `file`, and so is relative to it.
std::string BesideFile(const std::string& file, const std::string& path);

// Whether the text has the key `tests`, whether or not it parses.
bool LooksLikeSuite(std::string text);

// In the order given, each once. A folder does not give `target_file`.
std::vector<SuiteSource> FindSuites(const std::vector<std::string>& names,
                                    const std::string& target_file,
                                    std::vector<Diagnostic>& diagnostics);

// The files at any depth, sorted. Hidden files and folders are left out.
StatusOr<std::vector<std::filesystem::path>> ListFiles(
    const std::filesystem::path& folder);

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_SOURCE_H_
