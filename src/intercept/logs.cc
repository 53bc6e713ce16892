#include "intercept/logs.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "core/files.h"

namespace vectorguard {
namespace {

constexpr std::uintmax_t kRememberedLogBytes = 4096;
constexpr std::uintmax_t kMaxAppendedLogBytes = std::uintmax_t{32} << 20;

StatusOr<std::string> ReadLogFrom(const std::string& path,
                                  std::uintmax_t offset) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return Status::Error(path + ": cannot read: " + error.message());
  if (size <= offset) offset = size;
  if (size - offset > kMaxAppendedLogBytes) {
    return Status::Error(path + ": grew by more than 32 MiB in one case");
  }
  std::string text(size - offset, '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (!file) return FileError(path, "read");
  return text;
}

}  // namespace

LogTail::LogTail(std::string path) : path_(std::move(path)) {
  std::error_code absent;
  const std::uintmax_t size = std::filesystem::file_size(path_, absent);
  if (absent) return;
  offset_ = size - std::min(size, kRememberedLogBytes);
  StatusOr<std::string> end = ReadLogFrom(path_, offset_);
  if (end.ok()) at_offset_ = std::move(*end);
}

StatusOr<std::string> LogTail::Read() const {
  StatusOr<std::string> text = ReadLogFrom(path_, offset_);
  if (!text.ok()) return text;
  if (!text->starts_with(at_offset_)) return ReadLogFrom(path_, 0);
  return text->substr(at_offset_.size());
}

void LogTail::CatchUp() {
  StatusOr<std::string> now = Read();
  if (!text_.ok() || (now.ok() && now->starts_with(*text_))) {
    text_ = std::move(now);
  } else if (now.ok()) {
    *text_ += "\n" + *now;
  }
}

}  // namespace vectorguard
