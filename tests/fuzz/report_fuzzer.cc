// Any file is either refused by name, or read into a report that every format
// can write and whose JSON reads back. tests/report/data has seeds.

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "core/files.h"
#include "report/read.h"
#include "report/write.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace vg = vectorguard;
  static const std::filesystem::path path =
      std::filesystem::temp_directory_path() /
      ("vectorguard-" + vg::RandomSuffix());
  if (!vg::WriteFile(
           path, std::string_view(reinterpret_cast<const char*>(data), size))
           .ok())
    std::abort();
  const vg::StatusOr<vg::Report> report = vg::ReadReport(path);
  if (report.ok()) {
    std::ostringstream out;
    for (const vg::ReportFormat& format : vg::ReportFormats())
      format.write(*report, out);
    if (!vg::WriteReport(*report, vg::ReportFormats()[0], path).ok() ||
        !vg::ReadReport(path).ok())
      std::abort();
  } else if (!report.status().message().starts_with(path.string())) {
    std::abort();
  }
  std::filesystem::remove(path);
  return 0;
}
