// Reads a JSON report: ours whole, or one of the Python VectorGuard.

#ifndef VECTORGUARD_REPORT_READ_H_
#define VECTORGUARD_REPORT_READ_H_

#include <filesystem>

#include "core/status.h"
#include "report/report.h"

namespace vectorguard {

// A damaged file, or one of a newer version, is an error that names it.
StatusOr<Report> ReadReport(const std::filesystem::path& path);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_READ_H_
