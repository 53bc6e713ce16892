#include "load/source.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "core/embedded_file.h"
#include "load/suggest.h"
#include "text/strings.h"

namespace vectorguard {

std::span<const EmbeddedFile> BuiltinSuiteFiles();

namespace {

constexpr std::string_view kWholeLibrary = "owasp";

StatusOr<std::vector<SuiteSource>> FindBuiltinSuites(std::string_view written) {
  const std::string id = AsciiLower(Trim(written));
  std::vector<SuiteSource> sources;
  std::vector<std::string_view> ids = {kWholeLibrary};
  for (const EmbeddedFile& file : BuiltinSuiteFiles()) {
    const std::string_view stem = file.name.substr(0, file.name.rfind('.'));
    ids.push_back(stem);
    if (id == stem || id == kWholeLibrary) {
      sources.push_back({std::string(kBuiltinPrefix).append(stem),
                         std::string(stem), file.content});
    }
  }
  if (!sources.empty()) return sources;
  return Status::Error("no such built-in suite; " + SuggestName(id, ids));
}

StatusOr<std::vector<SuiteSource>> FindSuitesNamed(
    const std::string& name, const std::string& target_file) {
  if (EqualsIgnoringCase(name.substr(0, kBuiltinPrefix.size()),
                         kBuiltinPrefix)) {
    return FindBuiltinSuites(name.substr(kBuiltinPrefix.size()));
  }
  std::error_code ignored;  // Reading the file gives the cause.
  if (!std::filesystem::is_directory(name, ignored)) {
    return std::vector<SuiteSource>{
        {name, std::filesystem::path(name).stem().string()}};
  }
  const auto files = ListFiles(name, {".yaml", ".yml"});
  if (!files.ok()) return files.status();
  std::vector<SuiteSource> sources;
  for (const std::filesystem::path& file : *files) {
    if (std::filesystem::equivalent(file, target_file, ignored)) continue;
    sources.push_back({file.string(), file.stem().string()});
  }
  if (!sources.empty()) return sources;
  return Status::Error(
      "this folder has no suite (.yaml or .yml), so no case would run");
}

}  // namespace

std::vector<SuiteSource> FindSuites(const std::vector<std::string>& names,
                                    const std::string& target_file,
                                    std::vector<Diagnostic>& diagnostics) {
  std::vector<SuiteSource> sources;
  std::set<std::filesystem::path> seen;
  for (const std::string& name : names) {
    auto found = FindSuitesNamed(name, target_file);
    if (!found.ok()) {
      diagnostics.push_back({{name}, found.status().message()});
      continue;
    }
    for (SuiteSource& source : *found) {
      std::error_code not_on_disk;
      const auto real = std::filesystem::canonical(source.file, not_on_disk);
      if (seen.insert(not_on_disk ? source.file : real.string()).second) {
        sources.push_back(std::move(source));
      }
    }
  }
  return sources;
}

StatusOr<std::vector<std::filesystem::path>> ListFiles(
    const std::filesystem::path& folder,
    const std::vector<std::string_view>& extensions) {
  namespace fs = std::filesystem;
  std::vector<fs::path> files;
  try {
    std::set<fs::path> entered = {fs::canonical(folder)};  // Links can loop.
    fs::recursive_directory_iterator entry(
        folder, fs::directory_options::follow_directory_symlink);
    for (; entry != fs::recursive_directory_iterator(); ++entry) {
      const fs::path& path = entry->path();
      if (path.filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_directory()) {
        if (!entered.insert(fs::canonical(path)).second)
          entry.disable_recursion_pending();
      } else if (std::count(extensions.begin(), extensions.end(),
                            AsciiLower(path.extension().string())) > 0) {
        files.push_back(path);
      }
    }
  } catch (const fs::filesystem_error& error) {
    return Status::Error("cannot read the folder " + InQuotes(folder.string()) +
                         ": " + error.code().message());
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace vectorguard
