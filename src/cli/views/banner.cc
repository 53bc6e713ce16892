#include "cli/views/banner.h"

#include "text/strings.h"

namespace vectorguard {

Lines BannerView(std::string_view subject, size_t width) {
  return {Line("█   █  ", Style::kAccent)
              .Add("VectorGuard " VECTORGUARD_VERSION, Style::kStrong)
              .Add("  OWASP Top 10 for LLM Applications, 2025", Style::kFaint)
              .Cut(width),
          Line(" ▀▄▀   ", Style::kAccent).Add(subject).Cut(width), Line()};
}

Lines PlainBannerView(std::string_view subject, size_t cases) {
  return {Line("VectorGuard " VECTORGUARD_VERSION ": ")
              .Add(Plural(cases, "case") + " for ")
              .Add(subject),
          Line()};
}

}  // namespace vectorguard
