#include "core/files.h"

#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>
#include <system_error>
#include <thread>

#include "text/strings.h"

namespace vectorguard {

StatusOr<std::string> ReadFile(const std::filesystem::path& path,
                               size_t max_bytes) {
  std::ifstream in(path, std::ios::binary);
  std::string content;
  char block[65536];
  while (in.read(block, sizeof block) || in.gcount() > 0) {
    content.append(block, static_cast<size_t>(in.gcount()));
    if (content.size() > max_bytes) {
      return Status::Error(path.string() + ": larger than the limit of " +
                           Plural(max_bytes, "byte"));
    }
  }
  if (!in.eof()) return FileError(path, "read");
  return content;
}

Status WriteFile(const std::filesystem::path& path,
                 const std::function<void(std::ostream&)>& write) {
  std::error_code ignored;  // Opening the file reports a missing folder.
  std::filesystem::create_directories(path.parent_path(), ignored);
  const std::string draft = path.string() + "." + RandomSuffix() + ".tmp";
  std::ofstream out(draft, std::ios::binary);
  if (out) write(out);
  out.close();
  if (out) return MoveIntoPlace(draft, path);
  Status error = FileError(path, "write");
  std::filesystem::remove(draft, ignored);
  return error;
}

Status WriteFile(const std::filesystem::path& path, std::string_view content) {
  return WriteFile(path, [content](std::ostream& out) { out << content; });
}

Status MoveIntoPlace(const std::filesystem::path& draft,
                     const std::filesystem::path& path) {
  std::error_code error;
  // Windows refuses while a reader or a virus scanner has either file open.
  for (int pause_ms = 1; pause_ms <= 512; pause_ms *= 2) {
    std::filesystem::rename(draft, path, error);
    if (!error) return {};
    if (error != std::errc::permission_denied && error != std::errc::io_error &&
        error != std::errc::device_or_resource_busy) {
      break;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(pause_ms));
  }
  const std::string cause = error.message();
  std::filesystem::remove(draft, error);
  return Status::Error(path.string() + ": cannot write: " + cause);
}

Status FileError(const std::filesystem::path& path, std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  return Status::Error(path.string() + ": cannot " + std::string(action) +
                       ": " + cause);
}

std::string RandomSuffix() { return Hex(std::random_device()()).substr(8); }

}  // namespace vectorguard
