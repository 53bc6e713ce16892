#include "report/run_id.h"

#include <algorithm>
#include <cctype>
#include <ctime>

#include "core/files.h"

namespace vectorguard {

std::string NewRunId() {
  const std::time_t now = std::time(nullptr);
  std::tm utc = {};
  gmtime_r(&now, &utc);
  char stamp[32];
  std::strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%SZ_", &utc);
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
