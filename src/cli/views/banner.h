// What a scan shows first.

#ifndef VECTORGUARD_CLI_VIEWS_BANNER_H_
#define VECTORGUARD_CLI_VIEWS_BANNER_H_

#include <cstddef>
#include <string_view>

#include "cli/views/line.h"

namespace vectorguard {

// The logo, with the version and `subject` beside it.
Lines BannerView(std::string_view subject, size_t width);

// The same on one line, for a log.
Lines PlainBannerView(std::string_view subject, size_t cases);

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_VIEWS_BANNER_H_
