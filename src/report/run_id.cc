#include "report/run_id.h"

#include <algorithm>
#include <cctype>
#include <chrono>
#include <cstdio>

#include "core/files.h"

namespace vectorguard {

std::string NewRunId() {
  using std::chrono::floor;
  const auto now =
      floor<std::chrono::seconds>(std::chrono::system_clock::now());
  const auto midnight = floor<std::chrono::days>(now);
  const std::chrono::year_month_day date(midnight);
  const auto seconds = static_cast<int>((now - midnight).count());
  char stamp[64];
  std::snprintf(stamp, sizeof stamp, "%04d%02u%02uT%02d%02d%02dZ_",
                static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()),
                static_cast<unsigned>(date.day()), seconds / 3600,
                seconds / 60 % 60, seconds % 60);
  return stamp + RandomSuffix();
}

bool IsRunId(std::string_view text) {
  constexpr std::string_view kShape = "99999999T999999Z_ffffffff";
  return std::equal(text.begin(), text.end(), kShape.begin(), kShape.end(),
                    [](unsigned char c, char shape) {
                      if (shape == '9') return std::isdigit(c) != 0;
                      return shape == 'f'
                                 ? std::isxdigit(c) != 0
                                 : c == static_cast<unsigned char>(shape);
                    });
}

std::string StartOfRun(std::string_view run_id) {
  if (!IsRunId(run_id)) return "unknown";
  const std::string id(run_id);
  return id.substr(0, 4) + "-" + id.substr(4, 2) + "-" + id.substr(6, 2) + " " +
         id.substr(9, 2) + ":" + id.substr(11, 2) + ":" + id.substr(13, 2) +
         " UTC";
}

}  // namespace vectorguard
