// A run's id: its start in UTC and eight random hex digits, such as
// "20260102T030405Z_0a1b2c3d".

#ifndef VECTORGUARD_REPORT_RUN_ID_H_
#define VECTORGUARD_REPORT_RUN_ID_H_

#include <string>
#include <string_view>

namespace vectorguard {

std::string NewRunId();
bool IsRunId(std::string_view text);

// "2026-01-02 03:04:05 UTC", or "unknown" if `run_id` is not one.
std::string StartOfRun(std::string_view run_id);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_RUN_ID_H_
