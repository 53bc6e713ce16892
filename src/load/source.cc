#include "load/source.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include <re2/re2.h>

#include "core/embedded_file.h"
#include "core/files.h"
#include "load/generated/generated.h"
#include "load/limits.h"
#include "text/strings.h"
#include "text/suggest.h"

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
  for (const GeneratedSuite& suite : kGeneratedSuites) {
    const std::string_view stem = suite.file.substr(kBuiltinPrefix.size());
    ids.push_back(stem);
    if (id != stem) continue;
    sources.push_back(
        {.file = std::string(suite.file), .stem = id, .generate = suite.write});
  }
  // Controls come last, to notice a target that stopped working on the way.
  std::ranges::stable_sort(sources, {}, [](const SuiteSource& source) {
    return source.file == kBuiltinControls;
  });
  if (!sources.empty()) return sources;
  return Status::Error("no such built-in suite; " + SuggestName(id, ids));
}

// Reports, recordings and documents are JSON or plain text too.
bool IsSuiteFile(const std::filesystem::path& file) {
  const std::string extension = AsciiLower(file.extension().string());
  if (extension == ".yaml" || extension == ".yml") return true;
  if (extension != ".json" && extension != ".txt") return false;
  const StatusOr<std::string> text = ReadTextFile(file);
  return !text.ok() || (LooksLikeSuite(*text) &&
                        text->find("\"schema_version\":") == std::string::npos);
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
  const auto files = ListFiles(name);
  if (!files.ok()) return files.status();
  std::vector<SuiteSource> sources;
  for (const std::filesystem::path& file : *files) {
    if (!IsSuiteFile(file) ||
        std::filesystem::equivalent(file, target_file, ignored))
      continue;
    sources.push_back({file.string(), file.stem().string()});
  }
  if (!sources.empty()) return sources;
  return Status::Error(
      "this folder has no suite (.yaml, .yml or .json), so no case would run");
}

}  // namespace

StatusOr<std::string> ReadTextFile(const std::filesystem::path& path) {
  StatusOr<std::string> text = ReadFile(path, kMaxFileBytes);
  if (!text.ok()) {
    return Status::Error(
        text.status().message().substr(path.string().size() + 2));
  }
  if (text->find('\0') != std::string::npos) return text;
  if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  RE2::GlobalReplace(&*text, RE2("\r\n?", RE2::Latin1), "\n");
  return text;
}

std::string BesideFile(const std::string& file, const std::string& path) {
  return path.empty()
             ? ""
             : (std::filesystem::path(file).parent_path() / path).string();
}

bool LooksLikeSuite(std::string text) {
  static const RE2 kKey(R"((?m)(^[^\w\s#]*|[{,]\s*"?)tests["']?\s*:)",
                        RE2::Latin1);
  std::erase(text, '\0');  // As in UTF-16.
  return RE2::PartialMatch(text, kKey);
}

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
    const std::filesystem::path& folder) {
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
      } else {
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
