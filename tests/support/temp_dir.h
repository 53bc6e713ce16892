// A folder that lasts as long as a test.

#ifndef VECTORGUARD_TESTS_SUPPORT_TEMP_DIR_H_
#define VECTORGUARD_TESTS_SUPPORT_TEMP_DIR_H_

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <gtest/gtest.h>

#include "core/files.h"

namespace vectorguard {

class TempDir {
 public:
  TempDir() { std::filesystem::create_directories(path_); }
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

  // Writes the file `name` and returns its path.
  std::string Write(std::string_view name, std::string_view content) const {
    EXPECT_EQ(WriteFile(path_ / name, content).message(), "");
    return (path_ / name).string();
  }

  std::string Read(std::string_view name) const {
    const StatusOr<std::string> content = ReadFile(path_ / name, 1U << 30);
    EXPECT_EQ(content.status().message(), "");
    return content.ok() ? *content : "";
  }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("vectorguard test " + RandomSuffix());
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_TEMP_DIR_H_
